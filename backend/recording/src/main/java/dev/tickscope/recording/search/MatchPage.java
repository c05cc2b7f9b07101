package dev.tickscope.recording.search;

import java.util.List;

/**
 * The matches of some whole ticks, in tick order. There may be none, with more to come.
 *
 * @param searchedTo the last tick that was searched
 */
public record MatchPage(List<Match> items, long searchedTo) {}
