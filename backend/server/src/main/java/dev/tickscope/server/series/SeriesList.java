package dev.tickscope.server.series;

import java.util.List;

/** A series for each peer that has any of the records, in the order of their names. */
record SeriesList(long from, long to, long step, List<PeerSeries> items) {}
