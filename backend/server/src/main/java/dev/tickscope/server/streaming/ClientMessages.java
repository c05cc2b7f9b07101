package dev.tickscope.server.streaming;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads what a viewer sends. */
final class ClientMessages {
    private ClientMessages() {}

    /** Changes {@code wants} as the message says, or adds the error that it deserves. */
    static void apply(String text, Wants wants) {
        JsonNode message;
        try {
            message = RecordJson.MAPPER.readTree(text);
        } catch (JacksonException e) {
            wants.addError(ServerMessages.error(null, "the message is not JSON: " + RecordJson.reason(e)));
            return;
        }
        try {
            apply(message, wants);
        } catch (InvalidInputException e) {
            JsonNode request = message.path("request");
            wants.addError(ServerMessages.error(request.canConvertToLong() ? request.asLong() : null, e.getMessage()));
        }
    }

    private static void apply(JsonNode message, Wants wants) {
        switch (message.path("type").asString("")) {
            case "range" -> {
                allow(message, List.of("type", "request", "from", "to", "types", "have"));
                wants.addRange(integer(message, "request"), selection(message, integer(message, "to")));
            }
            case "follow" -> {
                allow(message, List.of("type", "request", "from", "types", "have"));
                wants.follow(selection(message, Long.MAX_VALUE));
            }
            case "cancel" -> wants.cancel(integer(message, "request"));
            case "unfollow" -> wants.follow(null);
            default -> throw new InvalidInputException("type must be one of [range, cancel, follow, unfollow]");
        }
    }

    private static void allow(JsonNode message, List<String> keys) {
        for (String key : message.propertyNames()) {
            if (!keys.contains(key)) {
                throw new InvalidInputException("unknown key '" + key + "'; this message has " + keys);
            }
        }
    }

    private static Selection selection(JsonNode message, long to) {
        long from = integer(message, "from");
        if (from > to) {
            throw new InvalidInputException("from is " + from + ", which is after to, " + to);
        }
        Set<RecordType> types = message.hasNonNull("types")
                ? set(message, "types", type -> RecordType.parse(type.asString("")))
                : EnumSet.allOf(RecordType.class);
        Set<Long> have = message.hasNonNull("have") ? set(message, "have", id -> whole("each of have", id)) : Set.of();
        return new Selection(from, to, types, have);
    }

    private static <T> Set<T> set(JsonNode message, String key, Function<JsonNode, T> read) {
        if (!message.path(key).isArray()) {
            throw new InvalidInputException(key + " must be a list");
        }
        return message.path(key).valueStream().map(read).collect(Collectors.toSet());
    }

    private static long integer(JsonNode message, String key) {
        return whole(key, message.path(key));
    }

    private static long whole(String what, JsonNode value) {
        if (!value.canConvertToLong()) {
            throw new InvalidInputException(what + " must be a whole number");
        }
        return value.asLong();
    }
}
