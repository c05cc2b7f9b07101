package dev.tickscope.server.sessions;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.PeerOffsets;
import dev.tickscope.server.store.Labels;
import dev.tickscope.server.store.SessionStore;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The body of a PATCH: what to change. Its getters are its OpenAPI description. */
final class SessionPatch {
    private static final List<String> KEYS = List.of("name", "description", "tags", "pinned", PeerOffsets.KEY);

    private final JsonNode body;
    private final Labels old;

    private SessionPatch(JsonNode body, Labels old) {
        this.body = body;
        this.old = old;
    }

    /** Makes the whole change, or none of it. */
    static void apply(JsonNode body, String id, SessionStore sessions) {
        if (!body.isObject()) {
            throw new InvalidInputException("the change must be an object with any of " + KEYS);
        }
        for (String key : body.propertyNames()) {
            if (!KEYS.contains(key)) {
                throw new InvalidInputException("'" + key + "' cannot be changed; only " + KEYS + " can");
            }
        }
        sessions.relabel(id, old -> {
            var patch = new SessionPatch(body, old);
            if (body.has(PeerOffsets.KEY)) {
                sessions.editHeader(id, header -> PeerOffsets.put(header, patch.getPeerOffsets()));
            }
            if (body.has("pinned")) {
                sessions.pin(id, patch.isPinned());
            }
            return new Labels(patch.getName(), patch.getDescription(), patch.getTags());
        });
    }

    public String getName() {
        return body.has("name") ? text("name", body.path("name")) : old.name();
    }

    public String getDescription() {
        return body.has("description") ? text("description", body.path("description")) : old.description();
    }

    public List<String> getTags() {
        if (!body.has("tags")) {
            return old.tags();
        }
        if (!body.path("tags").isArray()) {
            throw new InvalidInputException("tags must be a list of text");
        }
        return body.path("tags").valueStream().map(tag -> text("a tag", tag)).toList();
    }

    /** Retention spares a pinned session. */
    public boolean isPinned() {
        if (!body.path("pinned").isBoolean()) {
            throw new InvalidInputException("pinned must be true or false, not " + body.path("pinned"));
        }
        return body.path("pinned").asBoolean();
    }

    /** All of them: a peer that is left out has none. */
    public Map<String, Long> getPeerOffsets() {
        return PeerOffsets.in(body);
    }

    private static String text(String what, JsonNode value) {
        if (!value.isString()) {
            throw new InvalidInputException(what + " must be text, not " + value);
        }
        return value.asString();
    }
}
