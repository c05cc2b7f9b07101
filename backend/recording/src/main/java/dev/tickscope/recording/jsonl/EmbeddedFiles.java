package dev.tickscope.recording.jsonl;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import java.util.Base64;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Carries the scenario and the files that it names in a header, as {@code simulation.files}. */
final class EmbeddedFiles {
    /** In all, so that the header stays within the limit of a line. */
    private static final int MAX_BYTES = 14 << 20;

    private static final String KEY = "files";

    private EmbeddedFiles() {}

    /** The header to write. What records refer to is left out, since the scenario gives it again. */
    static ObjectNode headerOf(Recording recording) {
        ObjectNode header = recording.header().deepCopy();
        if (Origin.in(header).isEmpty()) {
            return header;
        }
        ArrayNode list =
                header.withObjectProperty(Origin.KEY).put("merged", true).putArray(KEY);
        long room = MAX_BYTES;
        for (Attachment file : recording.files()) {
            byte[] bytes = file.role() == Attachment.Role.OUTPUT
                    ? null
                    : file.content().get();
            if (bytes != null && bytes.length <= room) {
                room -= bytes.length;
                list.addObject()
                        .put("role", file.role().jsonName())
                        .put("name", file.name())
                        .put("base64", Base64.getEncoder().encodeToString(bytes));
            }
        }
        return header;
    }

    /** Takes them out of a header that has been read. */
    static List<Attachment> takeFrom(ObjectNode header) {
        JsonNode list = Origin.in(header).isEmpty()
                ? null
                : header.withObjectProperty(Origin.KEY).remove(KEY);
        return list == null
                ? List.of()
                : list.valueStream().map(EmbeddedFiles::read).toList();
    }

    private static Attachment read(JsonNode file) {
        try {
            byte[] bytes = Base64.getDecoder().decode(file.path("base64").stringValue());
            return new Attachment(
                    Attachment.Role.parse(file.path("role").stringValue()),
                    file.path("name").stringValue(),
                    () -> bytes);
        } catch (JacksonException | IllegalArgumentException e) {
            throw new InvalidInputException("each of the header's simulation.files needs a role, a name and base64", e);
        }
    }
}
