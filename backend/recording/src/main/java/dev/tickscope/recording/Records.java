package dev.tickscope.recording;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the keys that every record has, with their defaults. */
public final class Records {
    public static final String DEFAULT_PEER = "server";

    private Records() {}

    /** @throws InvalidInputException when the record has no known type */
    public static RecordType type(ObjectNode record) {
        String type = name(record, "type");
        if (type == null) {
            throw new InvalidInputException("a record needs a 'type'");
        }
        return RecordType.parse(type);
    }

    /** @throws InvalidInputException when the record has no whole tick */
    public static long tick(ObjectNode record) {
        JsonNode tick = record.path("tick");
        if (!tick.canConvertToLong()) {
            throw new InvalidInputException("a record needs a 'tick' that is a whole number of at most 64 bits");
        }
        return tick.longValue();
    }

    /** The last tick that the record covers, which is {@code Long.MAX_VALUE} for an open span or shape. */
    public static long reach(ObjectNode record) {
        JsonNode endTick = record.path("endTick");
        if (endTick.canConvertToLong()) {
            return Math.max(tick(record), endTick.longValue());
        }
        return type(record).lasts() ? Long.MAX_VALUE : tick(record);
    }

    public static String peer(ObjectNode record) {
        String peer = name(record, "peer");
        return peer == null ? DEFAULT_PEER : peer;
    }

    public static @Nullable String entity(ObjectNode record) {
        return name(record, "entity");
    }

    public static @Nullable String id(ObjectNode record) {
        return name(record, "id");
    }

    /** Games name things with numbers as well as with text. */
    private static @Nullable String name(ObjectNode record, String key) {
        JsonNode value = record.path(key);
        return value.isString() || value.isNumber() ? value.asString() : null;
    }
}
