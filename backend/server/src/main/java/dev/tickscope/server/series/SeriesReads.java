package dev.tickscope.server.series;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Projection;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.read.Position;
import dev.tickscope.server.store.ChunkStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Reduces a field to buckets. It unpacks only that field's columns, and holds one chunk's records at a time. */
@Component
final class SeriesReads {
    private static final int MAX_PEERS = 128;

    private final ChunkStore chunks;

    SeriesReads(ChunkStore chunks) {
        this.chunks = chunks;
    }

    SeriesList read(String sessionId, SeriesQuery query) {
        Map<String, Tally> tallies = new TreeMap<>();
        for (MergedReader reader = reader(sessionId, query); reader.hasNext(); ) {
            ObjectNode record = reader.next();
            String peer = Records.peer(record);
            if (query.peers().isEmpty() || query.peers().contains(peer)) {
                tallies.computeIfAbsent(peer, unused -> new Tally(query)).add(record);
            }
            if (tallies.size() > MAX_PEERS) {
                throw new InvalidInputException("more than " + MAX_PEERS + " peers have these records; name some");
            }
        }
        List<PeerSeries> items = tallies.entrySet().stream()
                .map(each -> new PeerSeries(each.getKey(), each.getValue().before, each.getValue().buckets))
                .toList();
        return new SeriesList(query.records().from(), query.records().to(), query.step(), items);
    }

    private MergedReader reader(String sessionId, SeriesQuery query) {
        RecordQuery asked = query.records();
        RecordType type = Objects.requireNonNull(asked.type());
        long from = asked.from() - query.sumOver();
        List<List<String>> paths = new ArrayList<>(List.of(query.path().keys(), List.of("removed")));
        asked.where().forEach(condition -> paths.add(condition.path().keys()));
        // The chunks that a range needs also hold the states that are still in force when it begins.
        long earliest = type == RecordType.STATE ? Long.MIN_VALUE : from;
        return new MergedReader(
                chunks.needed(sessionId, Set.of(type), from, asked.to()),
                new RecordQuery(type, asked.peer(), asked.entity(), earliest, asked.to(), asked.where()),
                Position.START,
                Projection.of(paths));
    }

    private static final class Tally {
        final List<Bucket> buckets = new ArrayList<>();

        @Nullable
        Double before;

        private final SeriesQuery query;
        private final Meter meter;

        Tally(SeriesQuery query) {
            this.query = query;
            meter = new Meter(query);
        }

        void add(ObjectNode record) {
            long tick = Records.tick(record);
            long from = query.records().from();
            double[] values = meter.read(record);
            if (tick >= from) {
                addTo(tick - (tick - from) % query.step(), values);
            } else if (Records.type(record) == RecordType.STATE) {
                before = values.length == 0 ? null : values[values.length - 1];
            }
        }

        private void addTo(long start, double[] values) {
            if (buckets.isEmpty() || buckets.get(buckets.size() - 1).tick() != start) {
                buckets.add(Bucket.empty(start));
            }
            int last = buckets.size() - 1;
            buckets.set(last, buckets.get(last).plus(values));
        }
    }
}
