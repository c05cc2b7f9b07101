package dev.tickscope.recording;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Checks a record that someone else wrote. A key that places or names it must be of the right kind, or the record would
 * be stored and never seen. Null counts as absent, and other keys may hold anything.
 */
public final class RecordKeys {
    private static final List<String> NAMES = List.of("peer", "entity", "id", "cause");
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private RecordKeys() {}

    /** @throws InvalidInputException naming the key that is wrong */
    public static void check(ObjectNode record) {
        for (String key : NAMES) {
            require(record, key, value -> value.isString() || value.isNumber(), "text or a number");
        }
        require(record, "fields", JsonNode::isObject, "an object");
        require(record, "endTick", JsonNode::canConvertToLong, "a whole number of at most 64 bits");
        switch (Records.type(record)) {
            case STATE -> {
                requireVector(record, "position");
                requireVector(record, "velocity");
            }
            case CHECK -> {
                requireVector(record, "start");
                requireVector(record, "end");
                require(record, "hits", JsonNode::isArray, "a list");
            }
            case SHAPE -> requireVector(record, "position");
            case DECISION -> require(record, "steps", JsonNode::isArray, "a list");
            default -> {}
        }
    }

    private static void requireVector(ObjectNode record, String key) {
        require(record, key, RecordKeys::isVector, "a list of two or three numbers");
    }

    private static boolean isVector(JsonNode value) {
        return value.isArray()
                && (value.size() == 2 || value.size() == 3)
                && value.valueStream().allMatch(RecordKeys::isCoordinate);
    }

    /** One that went NaN is what someone is looking for, and JavaScript writes it as null. */
    private static boolean isCoordinate(JsonNode value) {
        return value.isNumber() || value.isNull() || NOT_FINITE.contains(value.stringValue(""));
    }

    private static void require(ObjectNode record, String key, Predicate<JsonNode> sound, String wanted) {
        if (record.hasNonNull(key) && !sound.test(record.path(key))) {
            throw new InvalidInputException(
                    "its '" + key + "' is " + RecordJson.excerpt(record.path(key)) + "; it must be " + wanted);
        }
    }
}
