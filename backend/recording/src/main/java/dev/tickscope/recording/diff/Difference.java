package dev.tickscope.recording.diff;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.Records;
import org.jspecify.annotations.Nullable;

/**
 * The first thing that two recordings do not agree on.
 *
 * @param tick the left recording's tick on which it became known
 * @param recordTick that of the record, which is earlier if a completion differs
 * @param field its path, or {@code record} when only one side has the record
 * @param left null when that side lacks it, or has null
 * @param onlyIn {@code left} or {@code right} when the other side lacks it
 */
public record Difference(
        long tick,
        String peer,
        @Nullable String entity,
        String type,
        @Nullable String name,
        long recordTick,
        String field,
        @Nullable Object left,
        @Nullable Object right,
        @Nullable String onlyIn) {

    static final String WHOLE_RECORD = "record";

    static Difference of(long tick, Entry entry, Mismatch mismatch) {
        return new Difference(
                tick,
                entry.peer(),
                entry.entity(),
                Records.type(entry.record()).jsonName(),
                entry.record().path("name").stringValue(null),
                entry.tick(),
                mismatch.path(),
                mismatch.left().isMissingNode() ? null : mismatch.left(),
                mismatch.right().isMissingNode() ? null : mismatch.right(),
                onlyIn(mismatch));
    }

    private static @Nullable String onlyIn(Mismatch mismatch) {
        if (mismatch.left().isMissingNode()) {
            return "right";
        }
        return mismatch.right().isMissingNode() ? "left" : null;
    }

    /** In one sentence, with these names for the two sides. */
    public String describe(String leftSide, String rightSide) {
        String record = type + (name == null ? "" : " " + name) + (entity == null ? "" : " of " + entity) + " on "
                + peer + (recordTick == tick ? "" : ", begun on tick " + recordTick);
        String what = left == null || right == null ? onlyOne(leftSide, rightSide) : both(leftSide, rightSide);
        return "tick " + tick + ", " + record + ": " + what;
    }

    private String onlyOne(String leftSide, String rightSide) {
        String has = "only " + (left == null ? rightSide : leftSide) + " has ";
        return has + (field.equals(WHOLE_RECORD) ? "it" : field + ", which is " + text(left == null ? right : left));
    }

    private String both(String leftSide, String rightSide) {
        return field + " is " + text(left) + " in " + leftSide + " and " + text(right) + " in " + rightSide;
    }

    private static String text(@Nullable Object value) {
        return RecordJson.excerpt(RecordJson.MAPPER.valueToTree(value));
    }
}
