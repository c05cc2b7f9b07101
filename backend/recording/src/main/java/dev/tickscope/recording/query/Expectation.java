package dev.tickscope.recording.query;

/**
 * How many records of a run must match a query.
 *
 * @param line where the scenario states it
 */
public record Expectation(RecordQuery query, long atLeast, long atMost, int line) {}
