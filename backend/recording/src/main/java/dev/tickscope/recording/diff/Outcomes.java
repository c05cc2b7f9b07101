package dev.tickscope.recording.diff;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.Series;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.read.Recording;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What happened in one recording, counted in one pass over its sparse records. */
final class Outcomes {
    /** In any one table. A game that gives each event its own name would fill the memory. */
    private static final int MAX_ROWS = 1000;

    private static final String OTHERS = "(others)";

    /** @param outcome only for decisions */
    record Label(String peer, String name, @Nullable String outcome) {}

    final Map<Label, Long> moves = new HashMap<>();
    final Map<Label, Long> decisions = new HashMap<>();
    final Map<Label, Long> events = new HashMap<>();
    final Map<Label, Long> causes = new HashMap<>();
    final DoubleSummaryStatistics errors = new DoubleSummaryStatistics();

    final Map<Series, List<Long>> deaths = new LinkedHashMap<>();

    final Map<Series, List<Double>> finalPositions = new LinkedHashMap<>();

    /** @param offset how far this recording's ticks are past those of the options */
    Outcomes(Recording recording, DiffOptions options, long offset) {
        long from = options.from() == Long.MIN_VALUE ? Long.MIN_VALUE : options.from() + offset;
        long to = options.to() == Long.MAX_VALUE ? Long.MAX_VALUE : options.to() + offset;
        for (RecordType type : List.of(RecordType.SPAN, RecordType.DECISION, RecordType.EVENT)) {
            new MergedReader(recording.chunks(), new RecordQuery(type, null, null, from, to, List.of()))
                    .forEachRemaining(record -> count(type, record));
        }
        findPositions(to >= recording.lastTick().orElse(to) ? recording.ending() : recording.chunks(), to);
    }

    private void count(RecordType type, ObjectNode record) {
        // A client that reruns its moves makes the same decisions again.
        if (record.path("fields").path("replayed").asBoolean(false)) {
            return;
        }
        var label = new Label(Records.peer(record), record.path("name").asString(""), null);
        if (type == RecordType.DECISION) {
            add(
                    decisions,
                    new Label(label.peer(), label.name(), record.path("outcome").asString("")));
        } else if (type == RecordType.EVENT) {
            countEvent(label, record);
        } else if (!record.path("track").asString("").equals("phase")) {
            add(moves, label);
        }
    }

    private void countEvent(Label label, ObjectNode event) {
        add(events, label);
        if (label.name().equals("correction")) {
            JsonNode error = event.path("fields").path("error");
            errors.accept(error.isNumber() ? RecordJson.meaning(error) : 0);
            add(causes, new Label("", event.path("fields").path("cause").asString("unknown"), null));
        } else if (label.name().equals("death") && deaths.size() < MAX_ROWS) {
            List<Long> ticks =
                    deaths.computeIfAbsent(new Series(label.peer(), Records.entity(event)), key -> new ArrayList<>());
            if (ticks.size() < MAX_ROWS) {
                ticks.add(Records.tick(event));
            }
        }
    }

    private static void add(Map<Label, Long> table, Label label) {
        table.merge(
                table.size() < MAX_ROWS || table.containsKey(label) ? label : new Label("", OTHERS, null),
                1L,
                Long::sum);
    }

    /** Builds a tree only of each entity's last state in a chunk. */
    private void findPositions(List<? extends StoredChunk> chunks, long to) {
        Map<Series, Long> ticks = new HashMap<>();
        for (StoredChunk chunk : chunks) {
            if (chunk.type() == RecordType.STATE && chunk.firstTick() <= to) {
                Map<Series, Row> latest = new LinkedHashMap<>();
                for (Row row : ChunkDecoder.decode(chunk.bytes())) {
                    if (row.tick() <= to && !row.completion()) {
                        latest.merge(
                                new Series(row.peer(), row.entity()),
                                row,
                                (old, next) -> next.tick() < old.tick() ? old : next);
                    }
                }
                latest.forEach((series, row) -> {
                    if (ticks.merge(series, row.tick(), Math::max) == row.tick()) {
                        place(series, row.record());
                    }
                });
            }
        }
    }

    private void place(Series series, ObjectNode state) {
        JsonNode position = state.path("position");
        if (state.path("removed").asBoolean(false)) {
            finalPositions.remove(series);
        } else if (position.isArray()
                && position.valueStream().allMatch(JsonNode::isNumber)
                && (finalPositions.size() < MAX_ROWS || finalPositions.containsKey(series))) {
            finalPositions.put(
                    series, position.valueStream().map(RecordJson::meaning).toList());
        }
    }
}
