package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.query.RecordQuery;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ObjectNode;

/**
 * What was recorded before a run took up a timeline. It stands in for the {@link RecentRecords} that a snapshot leaves
 * out, so it gives the explainer just what they would have.
 */
public final class EarlierRecords {
    /** Reading one tick costs as much as reading its whole chunk. */
    private static final int PAGE_TICKS = 120;

    private final RecordSource stored;
    private final int until;
    private final Map<RecordQuery, Map<Long, List<ObjectNode>>> pages = new HashMap<>();

    /** @param stored all that was known before the tick {@code until}, and nothing that became known later */
    public EarlierRecords(RecordSource stored, int until) {
        this.stored = stored;
        this.until = until;
    }

    /** Whether the tick was recorded before, so that this run only passes through it. */
    boolean covers(long tick) {
        return tick >= 0 && tick < until;
    }

    /** The caller must not change them. */
    List<ObjectNode> at(RecordType type, long tick, String peer, String pawn) {
        if (!covers(tick) || type == RecordType.STATE) {
            return List.of();
        }
        long first = tick - tick % PAGE_TICKS;
        var page = new RecordQuery(type, peer, pawn, first, first + PAGE_TICKS - 1, List.of());
        return pages.computeIfAbsent(page, this::read).getOrDefault(tick, List.of());
    }

    private Map<Long, List<ObjectNode>> read(RecordQuery page) {
        return stored.find(page).stream()
                .filter(record -> !belongsToNoMove(record))
                .collect(Collectors.groupingBy(Records::tick));
    }

    /** Such as those of gore, bots and bullets, which a run does not keep for explanations. */
    private static boolean belongsToNoMove(ObjectNode record) {
        RecordType type = Records.type(record);
        return (type == RecordType.CHECK || type == RecordType.DECISION)
                && !record.path("fields").has("seq");
    }
}
