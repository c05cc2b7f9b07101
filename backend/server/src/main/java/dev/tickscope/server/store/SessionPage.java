package dev.tickscope.server.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sessions, newest first, and the cursor of the page after them. */
public record SessionPage(List<Session> items, @Nullable String next) {}
