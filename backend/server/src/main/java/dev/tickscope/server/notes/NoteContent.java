package dev.tickscope.server.notes;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a note says and where it is pinned, as requests and recording headers carry it. */
public record NoteContent(
        long tick, @Nullable Long endTick, @Nullable String entity, String text) {
    private static final List<String> KEYS = List.of("tick", "endTick", "entity", "text");
    private static final int MAX_TEXT = 4_000;

    public NoteContent {
        if (text.isBlank()) {
            throw new InvalidInputException("the note's text is empty");
        }
        if (text.length() > MAX_TEXT) {
            throw new InvalidInputException(
                    "the note's text has " + text.length() + " characters; the limit is " + MAX_TEXT);
        }
        if (endTick != null && endTick < tick) {
            throw new InvalidInputException("the note's endTick is " + endTick + ", which is before its tick, " + tick);
        }
    }

    /**
     * The {@code notes} of a recording's header; none when it lacks the key.
     *
     * @throws InvalidInputException naming the note that is wrong
     */
    public static List<NoteContent> inHeader(JsonNode header) {
        JsonNode list = header.path("notes");
        if (header.hasNonNull("notes") && !list.isArray()) {
            throw new InvalidInputException("the header's notes must be a list");
        }
        List<NoteContent> notes = new ArrayList<>();
        for (JsonNode note : list) {
            try {
                notes.add(read(note));
            } catch (InvalidInputException e) {
                throw new InvalidInputException("the header's notes[" + notes.size() + "]: " + e.getMessage(), e);
            }
        }
        return notes;
    }

    static NoteContent read(JsonNode json) {
        checkKeys(json);
        return new NoteContent(
                tick(json, "tick"),
                json.hasNonNull("endTick") ? tick(json, "endTick") : null,
                json.hasNonNull("entity") ? text(json, "entity") : null,
                text(json, "text"));
    }

    /** With the keys that {@code change} has. A null clears {@code endTick} or {@code entity}. */
    NoteContent changed(JsonNode change) {
        checkKeys(change);
        ObjectNode json = RecordJson.MAPPER.valueToTree(this);
        return read(json.setAll((ObjectNode) change));
    }

    private static void checkKeys(JsonNode json) {
        if (!json.isObject()) {
            throw new InvalidInputException("a note is an object with the keys " + KEYS);
        }
        for (String key : json.propertyNames()) {
            if (!KEYS.contains(key)) {
                throw new InvalidInputException("a note has no '" + key + "'; its keys are " + KEYS);
            }
        }
    }

    private static long tick(JsonNode json, String key) {
        if (!json.path(key).canConvertToLong()) {
            throw new InvalidInputException("the note's " + key + " must be a whole number");
        }
        return json.path(key).longValue();
    }

    private static String text(JsonNode json, String key) {
        if (!json.path(key).isString()) {
            throw new InvalidInputException("the note's " + key + " must be text");
        }
        return json.path(key).stringValue();
    }
}
