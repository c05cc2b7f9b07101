package dev.tickscope.server.runs;

import java.time.Instant;

/** What a run has set out to simulate: from {@code firstTick} to one less than {@code ticks}. */
record Plan(String id, int firstTick, int ticks, Instant began) {}
