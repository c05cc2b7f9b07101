package dev.tickscope.recording;

import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A header's {@code peerOffsets}: the ticks that a viewer adds to each peer's own, since processes share no clock. */
public final class PeerOffsets {
    public static final String KEY = "peerOffsets";
    /** The largest that a browser's numbers hold exactly. */
    private static final long LIMIT = (1L << 53) - 1;

    private PeerOffsets() {}

    /** @throws InvalidInputException when they are not whole numbers by peer */
    public static Map<String, Long> in(JsonNode holder) {
        JsonNode json = holder.path(KEY);
        if (!json.isObject() && holder.hasNonNull(KEY)) {
            throw new InvalidInputException(
                    KEY + " is " + RecordJson.excerpt(json) + "; it must be an object, such as {\"client1\":-3}");
        }
        Map<String, Long> offsets = new LinkedHashMap<>();
        json.forEachEntry((peer, ticks) -> offsets.put(peer, whole(peer, ticks)));
        return offsets;
    }

    public static void put(ObjectNode header, Map<String, Long> offsets) {
        header.remove(KEY);
        offsets.forEach((peer, ticks) -> header.withObjectProperty(KEY).put(peer, ticks));
    }

    private static long whole(String peer, JsonNode ticks) {
        if (!ticks.canConvertToLong() || ticks.longValue() < -LIMIT || ticks.longValue() > LIMIT) {
            throw new InvalidInputException("in " + KEY + ", '" + peer + "' has " + RecordJson.excerpt(ticks)
                    + "; it must be a whole number of ticks, of at most 53 bits");
        }
        return ticks.longValue();
    }
}
