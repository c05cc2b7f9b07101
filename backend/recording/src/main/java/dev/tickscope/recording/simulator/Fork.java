package dev.tickscope.recording.simulator;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Changes to a run, made before {@code tick} is simulated.
 *
 * @param parent the id of the session that it was made from, which may be gone
 * @param set a value for each scenario path or tuning key
 * @param inputs for each pawn, its inputs from then on
 * @param level parts to add or replace, and {@code remove}: the names of parts to take out
 */
public record Fork(String parent, String parentName, int tick, ObjectNode set, ObjectNode inputs, ObjectNode level) {
    private static final List<String> KEYS = List.of("tick", "set", "inputs", "level");

    /** @param changes {@code {tick, set, inputs, level}} */
    public static Fork of(String parent, String parentName, JsonNode changes) {
        if (!changes.isObject()) {
            throw new InvalidInputException("a fork is an object with the keys " + KEYS);
        }
        for (String key : changes.propertyNames()) {
            if (!KEYS.contains(key)) {
                throw new InvalidInputException("unknown key '" + key + "'; a fork's keys are " + KEYS);
            }
        }
        return new Fork(
                parent,
                parentName,
                tick(changes.path("tick")),
                settings(changes),
                object(changes, "inputs", "a list of inputs for each pawn's name"),
                object(changes, "level", "lists such as boxes, and remove"));
    }

    /** Reads one of a header's {@code forks}. */
    static Fork read(JsonNode json) {
        return of(
                json.path("parent").asString(""),
                json.path("parentName").asString(""),
                json instanceof ObjectNode fork ? fork.deepCopy().retain(KEYS) : json);
    }

    /** {@link #set} as {@code KEY=VALUE}. The value is YAML, which JSON is too. */
    public List<String> overrides() {
        return set.propertyStream()
                .map(entry -> entry.getKey() + "=" + RecordJson.MAPPER.writeValueAsString(entry.getValue()))
                .toList();
    }

    private static int tick(JsonNode tick) {
        if (tick.isMissingNode()) {
            throw new InvalidInputException("a fork needs a 'tick': the first one that is simulated anew");
        }
        if (!tick.isNumber() || !tick.canConvertToInt()) {
            throw new InvalidInputException(
                    "the fork's tick is " + RecordJson.excerpt(tick) + "; it must be a whole number in range");
        }
        return tick.intValue();
    }

    private static ObjectNode settings(JsonNode changes) {
        ObjectNode set = object(changes, "set", "a value for each key, as in {\"roadieRun.holdTime\": 0.5}");
        for (String key : set.propertyNames()) {
            if (key.contains("=")) {
                throw new InvalidInputException("set: unknown key '" + key + "'; give the value after the colon");
            }
        }
        return set;
    }

    private static ObjectNode object(JsonNode changes, String key, String content) {
        if (!changes.hasNonNull(key)) {
            return RecordJson.MAPPER.createObjectNode();
        }
        if (changes.get(key) instanceof ObjectNode object) {
            return object;
        }
        throw new InvalidInputException("the fork's " + key + " must be an object with " + content);
    }
}
