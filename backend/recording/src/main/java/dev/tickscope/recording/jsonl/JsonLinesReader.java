package dev.tickscope.recording.jsonl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.Headers;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.TextSource;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.RecordChunker;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a recording from JSON Lines, plain or gzipped. Each error names its line. */
public final class JsonLinesReader {
    private final TextSource source;
    private final Lines lines;
    private final ObjectNode header;
    private final List<Attachment> files;
    private int lineBytes;
    private @Nullable String unfinished;

    /** Reads as far as the header. */
    public JsonLinesReader(InputStream in) throws IOException {
        source = new TextSource(in);
        lines = new Lines(source);
        JsonNode first = next();
        if (first == null) {
            throw new InvalidInputException(
                    unfinished == null ? "the file is empty" : "line " + lines.number() + ": not JSON: " + unfinished);
        }
        try {
            header = Headers.check(first);
            files = EmbeddedFiles.takeFrom(header);
        } catch (InvalidInputException e) {
            throw wrong(String.valueOf(e.getMessage()));
        }
    }

    public ObjectNode header() {
        return header;
    }

    public List<Attachment> files() {
        return files;
    }

    /** Reads the rest, and says where it ends if it was cut off. */
    public Optional<String> readRecords(Consumer<Chunk> out) throws IOException {
        var chunker = new RecordChunker(out);
        for (JsonNode json = next(); json != null; json = next()) {
            if (!(json instanceof ObjectNode record)) {
                throw wrong("a record is an object, and this is " + RecordJson.excerpt(json));
            }
            if (record.path("type").stringValue("").equals("session")) {
                throw wrong("a second header begins here; a file holds one recording");
            }
            chunker.add(record, lines.number(), lineBytes);
        }
        chunker.flush();
        return unfinished != null || source.broken()
                ? Optional.of("the file is cut off in line " + lines.number() + ", and every line before it is whole")
                : Optional.empty();
    }

    /** The next line that is not blank; null at the end, or at a last line that stops halfway. */
    private @Nullable JsonNode next() throws IOException {
        JsonNode json = null;
        while (json == null && !lines.ended()) {
            try {
                byte[] line = lines.next();
                lineBytes = line.length;
                json = parse(line);
            } catch (InvalidInputException e) {
                throw wrong(String.valueOf(e.getMessage()));
            }
        }
        return json;
    }

    private @Nullable JsonNode parse(byte[] line) {
        try {
            return LineParser.parse(line);
        } catch (JacksonException e) {
            // A cut within a word, such as "tru", fails at the end of the line with another exception.
            boolean atEnd = e instanceof UnexpectedEndOfInputException || line[line.length - 1] != '}';
            if (lines.ended() && atEnd && new String(line, UTF_8).strip().startsWith("{")) {
                unfinished = RecordJson.reason(e);
                return null;
            }
            throw new InvalidInputException(
                    "not JSON: " + RecordJson.reason(e)
                            + (e instanceof UnexpectedEndOfInputException ? "; a record must be on one line" : ""),
                    e);
        }
    }

    private InvalidInputException wrong(String cause) {
        return new InvalidInputException("line " + lines.number() + ": " + cause);
    }
}
