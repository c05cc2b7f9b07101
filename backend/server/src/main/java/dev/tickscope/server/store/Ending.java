package dev.tickscope.server.store;

import org.jspecify.annotations.Nullable;

/** How a session ended, and why if not as planned. */
record Ending(Session.Status status, @Nullable String failure) {}
