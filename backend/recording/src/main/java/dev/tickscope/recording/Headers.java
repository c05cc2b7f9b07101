package dev.tickscope.recording;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Checks the first line of a stream that someone else wrote. Keys that mean nothing here are kept. */
public final class Headers {
    private static final int FORMAT = 1;

    private Headers() {}

    /** @throws InvalidInputException naming the key that is wrong */
    public static ObjectNode check(JsonNode json) {
        if (!(json instanceof ObjectNode header)
                || !"session".equalsIgnoreCase(header.path("type").stringValue(""))) {
            throw new InvalidInputException("a recording begins with a header, such as {\"type\":\"session\"}");
        }
        header.put("type", "session");
        require(header, "format", value -> value.asDouble(0) == FORMAT, FORMAT + ", which this version reads");
        require(header, "tickRate", Headers::isRate, "a number above 0");
        require(header, "name", JsonNode::isString, "text");
        if (header.path("name").stringValue("").isBlank()) {
            header.remove("name");
        }
        require(header, "description", JsonNode::isString, "text");
        require(header, "tags", Headers::isListOfText, "a list of texts");
        require(header, "peers", Headers::isListOfText, "a list of texts");
        word(header, "units", List.of("cm", "m", "in"));
        word(header, "up", List.of("z", "y"));
        word(header, "handed", List.of("left", "right"));
        PeerOffsets.in(header);
        return header;
    }

    private static boolean isRate(JsonNode value) {
        return value.isNumber() && RecordJson.meaning(value) > 0 && Double.isFinite(RecordJson.meaning(value));
    }

    private static boolean isListOfText(JsonNode value) {
        return value.isArray() && value.valueStream().allMatch(JsonNode::isString);
    }

    private static void word(ObjectNode header, String key, List<String> words) {
        if (header.path(key).isString()) {
            header.put(key, header.path(key).stringValue().strip().toLowerCase(Locale.ROOT));
        }
        require(header, key, value -> words.contains(value.stringValue("")), "one of " + String.join(", ", words));
    }

    private static void require(ObjectNode header, String key, Predicate<JsonNode> sound, String wanted) {
        if (header.path(key).isNull()) {
            header.remove(key);
        }
        if (header.has(key) && !sound.test(header.path(key))) {
            throw new InvalidInputException(
                    "the header's " + key + " is " + RecordJson.excerpt(header.path(key)) + "; it must be " + wanted);
        }
    }
}
