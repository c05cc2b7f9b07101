package dev.tickscope.recording.diff;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Says when two records that end up different could first have been told apart. */
final class Dating {
    /** A key, or a key of {@code fields}: what a completion replaces as a whole. */
    private record Slot(String key, boolean inFields) {
        JsonNode in(ObjectNode record) {
            return (inFields ? record.path("fields") : record).path(key);
        }

        String path() {
            return inFields ? "fields." + key : key;
        }
    }

    private final Leeway leeway;
    private final boolean estimate;

    /** @param estimate whether a side has lost the ticks of its completions */
    Dating(Leeway leeway, boolean estimate) {
        this.leeway = leeway;
        this.estimate = estimate;
    }

    Difference first(Pairing.Pair pair) {
        Entry left = pair.left();
        Entry right = pair.right();
        if (left == null || right == null) {
            Entry only = Objects.requireNonNull(left == null ? right : left);
            JsonNode none = MissingNode.getInstance();
            var whole = new Mismatch(
                    Difference.WHOLE_RECORD, left == null ? none : only.record(), right == null ? none : only.record());
            return Difference.of(only.tick(), only, whole);
        }
        return slots(left.record(), right.record())
                .filter(slot -> differ(slot, left.record(), right.record()) != null)
                .map(slot -> dated(slot, left, right))
                .min(Comparator.comparingLong(Difference::tick))
                .orElseThrow();
    }

    private static Stream<Slot> slots(ObjectNode left, ObjectNode right) {
        boolean merges = left.path("fields").isObject() && right.path("fields").isObject();
        return Stream.of(left, right)
                .flatMap(record -> record.propertyNames().stream()
                        .flatMap(key -> merges && key.equals("fields")
                                ? record.path(key).propertyNames().stream().map(field -> new Slot(field, true))
                                : Stream.of(new Slot(key, false))))
                .distinct();
    }

    private @Nullable Mismatch differ(Slot slot, ObjectNode left, ObjectNode right) {
        Leeway owner = slot.inFields() ? leeway.child("fields") : leeway;
        Mismatch found = owner.isIgnored()
                ? null
                : Mismatch.find(
                        slot.in(left), slot.in(right), owner.child(slot.key()), owner.tolerance(leeway.tolerance(0)));
        return found == null ? null : found.under(slot.path());
    }

    /** It gives the values that the records end with, which are those that a reader will find. */
    private Difference dated(Slot slot, Entry left, Entry right) {
        long tick = estimate
                ? MergedDates.of(slot.path(), left, right)
                : LongStream.concat(left.news(), right.news())
                        .sorted()
                        .filter(known -> differ(slot, left.asOf(known), right.asOf(known)) != null)
                        .findFirst()
                        .orElseThrow();
        return Difference.of(
                Math.max(tick, knowableFrom(slot, left, right)),
                left,
                Objects.requireNonNull(differ(slot, left.record(), right.record())));
    }

    /** Two spans are alike until one ends, even where a file gives the end on the tick of the start. */
    private static long knowableFrom(Slot slot, Entry left, Entry right) {
        boolean end = slot.path().equals("endTick") && Records.type(left.record()) == RecordType.SPAN;
        return end ? MergedDates.earliest("/endTick", 0, left, right) : left.tick();
    }
}
