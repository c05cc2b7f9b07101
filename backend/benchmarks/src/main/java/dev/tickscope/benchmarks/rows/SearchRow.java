package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Api;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.benchmarks.workload.Stored;
import dev.tickscope.benchmarks.workload.Timing;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.files.RecordingFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** A search over REST for the match's rarest special move, which decoding every chunk both finds and counts. */
public final class SearchRow implements Benchmark {
    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        Stored match = bench.match();
        Map<String, Long> statesByMove = new TreeMap<>();
        double decoding;
        try (var file = RecordingFile.open(bench.matchFile())) {
            List<? extends StoredChunk> chunks = file.undamaged().chunks();
            decode(chunks.subList(0, chunks.size() / 20), new TreeMap<>());
            decoding = Timing.seconds(() -> decode(chunks, statesByMove));
        }
        var rarest = Collections.min(statesByMove.entrySet(), Map.Entry.comparingByValue());
        String where = "fields.specialMove=" + rarest.getKey();
        Api api = bench.service().api();
        List<Double> searches = new ArrayList<>();
        for (int round = 0; round < bench.amount(5, 1); round++) {
            long began = System.nanoTime();
            List<JsonNode> runs = api.searchStates(match, where);
            searches.add(Timing.since(began));
            Benchmark.requireEqual(
                    "states with " + where,
                    rarest.getValue(),
                    runs.stream().mapToLong(SearchRow::states).sum());
        }
        double searching = Timing.median(searches);
        return List.of(Figure.atLeast(
                        10,
                        "A search of the whole match for a rare value",
                        Figure.time(searching),
                        Figure.time(decoding) + " to decode every chunk",
                        decoding / searching)
                .noting("`" + where + "`, in " + Figure.count(rarest.getValue()) + " states; the first search took "
                        + Figure.time(searches.get(0))));
    }

    private static void decode(List<? extends StoredChunk> chunks, Map<String, Long> statesByMove) {
        for (StoredChunk chunk : chunks) {
            for (Row row : ChunkDecoder.decode(chunk.bytes())) {
                JsonNode move = row.record().path("fields").path("specialMove");
                if (chunk.type() == RecordType.STATE && move.isString()) {
                    statesByMove.merge(move.asString(), 1L, Long::sum);
                }
            }
        }
    }

    /** A pawn has a state on every tick. */
    private static long states(JsonNode run) {
        return run.required("lastTick").asLong()
                - run.required("record").required("tick").asLong()
                + 1;
    }
}
