package dev.tickscope.recording.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a client was corrected.
 *
 * @param confident false when the cause is only the likeliest, or unknown
 * @param firstMove where the two sides first disagreed; null when no move has both results
 * @param group null when the client took no correction for this disagreement
 * @param evidence from what began it to the snap on screen
 */
public record Explanation(
        Cause cause,
        boolean confident,
        String summary,
        @Nullable String entity,
        String peer,
        @Nullable FirstMove firstMove,
        @Nullable FieldDifference difference,
        @Nullable CorrectionGroup group,
        List<EvidenceLink> evidence) {

    public record FirstMove(long seq, long tick, @Nullable String id) {}

    /** The values are JSON, as they were recorded. */
    public record FieldDifference(String field, Object client, Object server) {}

    /** The corrections that go back to one first move, in order; {@code first} is among them. */
    public record CorrectionGroup(GroupedCorrection first, List<GroupedCorrection> corrections) {}

    public record GroupedCorrection(
            long tick, @Nullable String id, @Nullable Double error) {}

    public record EvidenceLink(String text, RecordReference record) {}

    /** @param index the record's place, from 0, among those of its type, tick, peer and entity */
    public record RecordReference(
            String type,
            long tick,
            String peer,
            @Nullable String entity,
            @Nullable String id,
            @Nullable String name,
            @Nullable Long seq,
            int index) {}
}
