package dev.tickscope.recording.files;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.jsonl.JsonLinesWriter;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.tickrec.TickrecWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The kinds of file that hold a whole recording. */
public enum RecordingFormat {
    TICKREC("application/octet-stream"),
    JSONL("application/x-ndjson");

    private static final String GZIP = ".gz";

    public final String mediaType;

    RecordingFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    /** Also its name in the API. */
    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static RecordingFormat parse(String name) {
        return Stream.of(values())
                .filter(format -> format.extension().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("format is '" + name + "'; it must be tickrec or jsonl"));
    }

    /** By its name. JSON Lines may be gzipped. */
    public static RecordingFormat of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".jsonl") || name.endsWith(".jsonl" + GZIP)) {
            return JSONL;
        }
        if (name.endsWith(".tickrec")) {
            return TICKREC;
        }
        throw new InvalidInputException(file + ": a recording's name must end in .tickrec, .jsonl or .jsonl.gz");
    }

    /** Writes what a file of this name holds, and leaves {@code out} open. */
    public static void write(Path file, Recording recording, OutputStream out) throws IOException {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(GZIP)) {
            var packed = new GZIPOutputStream(out);
            of(file).write(recording, packed);
            packed.finish();
        } else {
            of(file).write(recording, out);
        }
    }

    /** Streams it, and leaves {@code out} open. */
    public void write(Recording recording, OutputStream out) throws IOException {
        if (this == TICKREC) {
            TickrecWriter.write(recording, out);
        } else {
            JsonLinesWriter.write(recording, out);
        }
    }
}
