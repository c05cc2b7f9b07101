package dev.tickscope.server.sessions;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.server.store.Labels;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The body of a PATCH: the labels to change. Its getters are its OpenAPI description. */
final class SessionPatch {
    private static final List<String> KEYS = List.of("name", "description", "tags");

    private final JsonNode body;
    private final Labels old;

    private SessionPatch(JsonNode body, Labels old) {
        this.body = body;
        this.old = old;
    }

    static Labels apply(JsonNode body, Labels old) {
        if (!body.isObject()) {
            throw new InvalidInputException("the change must be an object with any of " + KEYS);
        }
        for (String key : body.propertyNames()) {
            if (!KEYS.contains(key)) {
                throw new InvalidInputException("'" + key + "' cannot be changed; only " + KEYS + " can");
            }
        }
        var patch = new SessionPatch(body, old);
        return new Labels(patch.getName(), patch.getDescription(), patch.getTags());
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

    private static String text(String what, JsonNode value) {
        if (!value.isString()) {
            throw new InvalidInputException(what + " must be text, not " + value);
        }
        return value.asString();
    }
}
