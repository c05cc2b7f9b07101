package dev.tickscope.recording.files;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.csv.CsvExport;
import dev.tickscope.recording.jsonl.JsonLinesWriter;
import dev.tickscope.recording.mcap.McapExport;
import dev.tickscope.recording.perfetto.PerfettoExport;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.tickrec.TickrecWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The kinds of file that hold a whole recording. */
public enum RecordingFormat {
    TICKREC("application/octet-stream", "tickrec"),
    JSONL("application/x-ndjson", "jsonl ndjson jsonl.gz ndjson.gz"),
    CSV("text/csv;charset=UTF-8", "csv csv.gz"),
    PERFETTO("application/octet-stream", "pftrace perfetto-trace perfetto"),
    MCAP("application/octet-stream", "mcap");

    private static final String GZIP = ".gz";
    private static final int BUFFER_BYTES = 1 << 16;
    private static final List<RecordingFormat> READABLE = List.of(TICKREC, JSONL, CSV);

    public final String mediaType;
    private final String extensions;

    RecordingFormat(String mediaType, String extensions) {
        this.mediaType = mediaType;
        this.extensions = extensions;
    }

    /** The usual one, without its dot. */
    public String extension() {
        return extensions.split(" ", -1)[0];
    }

    /** By its name in the API. */
    public static RecordingFormat toWrite(String name) {
        return named(name, List.of(values()));
    }

    public static RecordingFormat toRead(String name) {
        return named(name, READABLE);
    }

    /** By the end of its name. */
    public static RecordingFormat toWrite(Path file) {
        return of(file, List.of(values()));
    }

    public static RecordingFormat toRead(Path file) {
        return of(file, READABLE);
    }

    private static RecordingFormat named(String name, List<RecordingFormat> choices) {
        return choices.stream()
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("format is '" + name + "'; it must be one of "
                        + choices.stream()
                                .map(format -> format.name().toLowerCase(Locale.ROOT))
                                .collect(Collectors.joining(", "))));
    }

    private static RecordingFormat of(Path file, List<RecordingFormat> choices) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return choices.stream()
                .filter(format -> Stream.of(format.extensions.split(" ", -1)).anyMatch(end -> name.endsWith("." + end)))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(file + ": a recording's name must end in "
                        + choices.stream()
                                .map(format -> "." + format.extension())
                                .collect(Collectors.joining(", "))
                        + ", .jsonl.gz or .csv.gz"));
    }

    /** Writes what a file of this name holds, and leaves {@code out} open. */
    public static void write(Path file, Recording recording, OutputStream out) throws IOException {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(GZIP)) {
            var packed = new GZIPOutputStream(out, BUFFER_BYTES);
            toWrite(file).write(recording, packed);
            packed.finish();
        } else {
            toWrite(file).write(recording, out);
        }
    }

    /** Streams it, and leaves {@code out} open. */
    public void write(Recording recording, OutputStream out) throws IOException {
        switch (this) {
            case TICKREC -> TickrecWriter.write(recording, out);
            case JSONL -> JsonLinesWriter.write(recording, out);
            case CSV -> CsvExport.write(recording, out);
            case PERFETTO -> PerfettoExport.write(recording, out);
            case MCAP -> McapExport.write(recording, out);
        }
    }
}
