package dev.tickscope.recording.chunk;

import org.jspecify.annotations.Nullable;

/** Whose world some records happened in, and who they are about. */
public record Series(String peer, @Nullable String entity) {}
