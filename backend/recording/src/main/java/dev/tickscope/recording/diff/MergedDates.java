package dev.tickscope.recording.diff;

import dev.tickscope.recording.Records;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Works out when the simulation learned a key, from the ticks that a record with its completions merged still has. */
final class MergedDates {
    private static final Set<String> FROM_THE_START =
            Set.of("id", "name", "track", "cause", "seq", "flags", "fields.startSeq", "fields.previous");
    private static final Set<String> ONCE_SENT = Set.of(
            "bytes",
            "fields.input",
            "fields.client",
            "fields.sentTick",
            "fields.important",
            "fields.combined",
            "fields.entrySeq",
            "fields.packetLost");
    private static final Set<String> ONCE_RUN =
            Set.of("fields.ranTick", "fields.server", "fields.coveredBy", "fields.serverInput");

    private MergedDates() {}

    /** The first tick on which either side knew it. */
    static long of(String key, Entry left, Entry right) {
        if (FROM_THE_START.contains(key)) {
            return left.tick();
        }
        return switch (Records.type(left.record())) {
            case MOVE -> earliest(tickOfMove(key), 0, left, right);
            // An end is known on the tick after the last.
            case SHAPE -> key.equals("endTick") ? earliest("/endTick", 1, left, right) : left.tick();
            default -> earliest("/endTick", 1, left, right);
        };
    }

    /** The server may run a step long before its move arrives. */
    private static String tickOfMove(String key) {
        if (ONCE_SENT.contains(key)) {
            return "/fields/sentTick";
        }
        return ONCE_RUN.contains(key) ? "/fields/ranTick" : "/arrivedTick";
    }

    static long earliest(String pointer, int later, Entry left, Entry right) {
        return Stream.of(left.record().at(pointer), right.record().at(pointer))
                .filter(JsonNode::canConvertToLong)
                .mapToLong(tick -> Math.max(left.tick(), tick.longValue() + later))
                .min()
                .orElse(left.tick());
    }
}
