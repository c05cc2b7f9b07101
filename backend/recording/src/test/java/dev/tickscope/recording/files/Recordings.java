package dev.tickscope.recording.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.csv.CsvOptions;
import dev.tickscope.recording.jsonl.JsonLinesReader;
import dev.tickscope.recording.read.Recording;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Makes recordings of text, and files of recordings. */
public final class Recordings {
    private Recordings() {}

    /** @param lines records as JSON with single quotes, which a header is put before */
    public static Recording of(String... lines) {
        String text = "{'type':'session'}\n" + String.join("\n", lines) + "\n";
        try {
            var reader = new JsonLinesReader(
                    new ByteArrayInputStream(text.replace('\'', '"').getBytes(UTF_8)));
            List<Chunk> chunks = new ArrayList<>();
            reader.readRecords(chunks::add);
            return new Recording(reader.header(), List.of(), chunks);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] bytes(RecordingFormat format, Recording recording) throws IOException {
        var out = new ByteArrayOutputStream();
        format.write(recording, out);
        return out.toByteArray();
    }

    static byte[] gzip(String text) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    static RecordingFile open(RecordingFormat format, byte[] bytes) throws IOException {
        return RecordingFile.read(format, new ByteArrayInputStream(bytes), CsvOptions.NONE);
    }

    /** As JSON, in which a 32-bit value is its shortest decimal. */
    static List<String> lines(Recording recording) {
        List<String> lines = new ArrayList<>();
        recording.records().forEachRemaining(record -> lines.add(RecordJson.MAPPER.writeValueAsString(record)));
        return lines;
    }
}
