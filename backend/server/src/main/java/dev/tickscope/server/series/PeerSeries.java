package dev.tickscope.server.series;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param before the value of the last state before the first bucket, which holds until the next
 * @param buckets those that have records, in tick order
 */
record PeerSeries(String peer, @Nullable Double before, List<Bucket> buckets) {}
