package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

import java.nio.ByteBuffer;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The JSON at the start of a chunk's body, as it is read. */
record Directory(List<Group> groups, List<JsonNode> layouts, List<String> texts, List<Packing> packings) {
    record Group(Series series, boolean completion) {}

    /** Around a record: the directory and its list of layouts. Within it: the record itself, and a vector. */
    private static final int EXTRA_DEPTH = 4;

    private static final JsonMapper BOUNDED = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxTokenCount(Limits.DIRECTORY_TOKENS)
                    .maxNestingDepth(Limits.RECORD_DEPTH + EXTRA_DEPTH)
                    .maxNameLength(Limits.BODY_BYTES)
                    .build())
            .build());

    static Directory read(ByteBuffer body) {
        int size = body.remaining() < Integer.BYTES ? -1 : body.getInt();
        require(size >= 0 && size <= body.remaining(), "its directory is cut off");
        try {
            int start = body.arrayOffset() + body.position();
            JsonNode json = BOUNDED.readTree(body.array(), start, size);
            body.position(body.position() + size);
            return new Directory(
                    json.path("groups").valueStream().map(Directory::group).toList(),
                    json.path("layouts").valueStream().toList(),
                    json.path("texts").valueStream().map(Directory::text).toList(),
                    Packing.read(json.path("columns")));
        } catch (JacksonException e) {
            throw new DamagedChunkException("its directory is malformed or too large", e);
        }
    }

    private static Group group(JsonNode json) {
        String entity = json.path(1).isNull() ? null : text(json.path(1));
        return new Group(new Series(text(json.path(0)), entity), json.path(2).booleanValue());
    }

    private static String text(JsonNode json) {
        require(json.isString(), "its directory lacks a text");
        return json.stringValue();
    }
}
