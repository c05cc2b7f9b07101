package dev.tickscope.server.ingest;

import dev.tickscope.recording.Headers;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.simulator.Origin;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.store.Labels;
import dev.tickscope.server.store.Session;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A connection's first line: who is writing where, and the session's header.
 *
 * @param peer of the writer's records that name none
 * @param header without the keys that concern only this connection
 */
record Greeting(String session, String writer, @Nullable String peer, ObjectNode header) {
    private static final Pattern SESSION_ID = Pattern.compile("[A-Za-z0-9_-]+");

    /** @throws InvalidInputException naming the key that is wrong */
    static Greeting read(JsonNode line) {
        ObjectNode header = Headers.check(line);
        String session = take(header, "session");
        if (session != null && !SESSION_ID.matcher(session).matches()) {
            throw new InvalidInputException(
                    "the header's session is '" + session + "'; it may hold only letters, digits, - and _");
        }
        String writer = take(header, "writer");
        String peer = take(header, "peer");
        if (Origin.in(header).isPresent()) {
            // Anything may follow, so simulating again would not give these records.
            header.remove(Origin.KEY);
        }
        return new Greeting(
                session == null ? Runs.newId() : session, writer == null ? Runs.newId() : writer, peer, header);
    }

    /** @throws InvalidInputException when the header measures time or space otherwise than the session */
    void requireFits(Session joined) {
        JsonNode rate = header.path("tickRate");
        requireSame("tickRate", rate.asDouble(0) == joined.tickRate().doubleValue(), joined.tickRate());
        Map.of("units", joined.units(), "up", joined.up(), "handed", joined.handed())
                .forEach((key, word) ->
                        requireSame(key, word.equals(header.path(key).asString("")), word));
    }

    private void requireSame(String key, boolean same, Object theirs) {
        if (header.has(key) && !same) {
            throw new InvalidInputException("the header's " + key + " is " + header.path(key) + ", but session '"
                    + session + "' has " + theirs + "; all its writers must agree, or leave the key out");
        }
    }

    private static @Nullable String take(ObjectNode header, String key) {
        JsonNode value = header.remove(key);
        if (value == null || value.isNull()) {
            return null;
        }
        String name = value.isString() || value.isIntegralNumber() ? value.asString() : "";
        if (name.isBlank() || name.length() > Labels.MAX_NAME_LENGTH) {
            throw new InvalidInputException("the header's " + key + " is " + RecordJson.excerpt(value)
                    + "; it must be text of 1 to " + Labels.MAX_NAME_LENGTH + " characters");
        }
        return name;
    }
}
