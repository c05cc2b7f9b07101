package dev.tickscope.recording.jsonl;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.read.Recording;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.node.ObjectNode;

/** Writes a recording as JSON Lines: the header, then one record a line. */
public final class JsonLinesWriter {
    private static final ObjectWriter LINES = RecordJson.MAPPER
            .writer()
            .withRootValueSeparator("\n")
            .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .without(StreamWriteFeature.AUTO_CLOSE_TARGET);

    private JsonLinesWriter() {}

    /** With all that simulating it again needs in its header, where that fits. */
    public static long write(Recording recording, OutputStream out) throws IOException {
        return write(EmbeddedFiles.headerOf(recording), recording.records(), out);
    }

    /** Streams the records, leaves {@code out} open, and returns how many there were. */
    public static long write(ObjectNode header, Iterator<ObjectNode> records, OutputStream out) throws IOException {
        long count = 0;
        try (SequenceWriter lines = LINES.writeValues(out)) {
            lines.write(header);
            for (; records.hasNext(); count++) {
                lines.write(records.next());
            }
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
        out.write('\n');
        return count;
    }
}
