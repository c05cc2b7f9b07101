package dev.tickscope.recording.files;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.ScratchFiles;
import dev.tickscope.recording.TextSource;
import dev.tickscope.recording.csv.CsvImport;
import dev.tickscope.recording.csv.CsvOptions;
import dev.tickscope.recording.jsonl.JsonLinesReader;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import dev.tickscope.recording.tickrec.TickrecReader;
import dev.tickscope.recording.tickrec.TickrecWriter;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipException;

/**
 * An open recording of any size. Its chunks stay on disk: in the file itself if that is a {@code .tickrec}, and else
 * in a temporary one, which goes when this is closed.
 */
public final class RecordingFile implements AutoCloseable {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int MAX_DAMAGE_NAMED = 5;

    /** Writes a {@code .tickrec}, and says where its source was cut off, if it was. */
    public interface Content {
        Optional<String> writeTo(OutputStream out) throws IOException;
    }

    private final FileChannel channel;
    private final TickrecReader reader;
    private final Optional<String> sourceCutOff;

    private RecordingFile(FileChannel channel, Optional<String> sourceCutOff) throws IOException {
        this.channel = channel;
        this.reader = new TickrecReader(channel);
        this.sourceCutOff = sourceCutOff;
        if (sourceCutOff.isPresent()) {
            Origin.limitTicks(recording().header(), recording().lastTick().orElse(0));
        }
    }

    public static RecordingFile open(Path file) throws IOException {
        return open(file, CsvOptions.NONE);
    }

    /** @throws InvalidInputException naming the place in the file and the cause */
    public static RecordingFile open(Path file, CsvOptions options) throws IOException {
        RecordingFormat format = RecordingFormat.toRead(file);
        if (format == RecordingFormat.TICKREC && options.equals(CsvOptions.NONE)) {
            return fill(FileChannel.open(file), out -> Optional.empty());
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(format, in, options);
        }
    }

    public static RecordingFile read(RecordingFormat format, InputStream in, CsvOptions options) throws IOException {
        if (format != RecordingFormat.CSV && !options.equals(CsvOptions.NONE)) {
            throw new InvalidInputException("the options for tick rate, units, axes and columns are for CSV; a ."
                    + format.extension() + " file has its own header");
        }
        if (format == RecordingFormat.TICKREC) {
            return temporary(out -> copy(in, out));
        }
        try {
            return inOrder(
                    temporary(out -> format == RecordingFormat.CSV ? fromCsv(in, options, out) : fromLines(in, out)));
        } catch (ZipException | EOFException e) {
            throw new InvalidInputException("the file's compression is damaged, or it did not arrive whole", e);
        }
    }

    public static RecordingFile temporary(Content content) throws IOException {
        return fill(ScratchFiles.open(), content);
    }

    /** Sorts it on disk, if its records came in such disorder that a reader would hold much of it at once. */
    private static RecordingFile inOrder(RecordingFile file) throws IOException {
        Recording recording = file.recording();
        if (!ChunkSorter.needsPass(recording.chunks())) {
            return file;
        }
        RecordingFile merged;
        try (file) {
            merged = temporary(out -> {
                var writer = new TickrecWriter(recording.header(), recording.files(), out);
                ChunkSorter.pass(recording.chunks(), writer::add);
                writer.finish();
                return file.cutOff();
            });
        }
        return inOrder(merged);
    }

    private static RecordingFile fill(FileChannel channel, Content content) throws IOException {
        try {
            var out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
            Optional<String> cutOff = content.writeTo(out);
            out.flush();
            return new RecordingFile(channel, cutOff);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    private static Optional<String> copy(InputStream in, OutputStream out) throws IOException {
        new TextSource(in).transferTo(out);
        return Optional.empty();
    }

    private static Optional<String> fromLines(InputStream in, OutputStream out) throws IOException {
        var lines = new JsonLinesReader(in);
        var writer = new TickrecWriter(lines.header(), lines.files(), out);
        Optional<String> cutOff = lines.readRecords(writer::add);
        writer.finish();
        return cutOff;
    }

    private static Optional<String> fromCsv(InputStream in, CsvOptions options, OutputStream out) throws IOException {
        try (FileChannel spool = ScratchFiles.open()) {
            var table = new CsvImport(in, spool, options);
            var writer = new TickrecWriter(table.header(), List.of(), out);
            Optional<String> cutOff = table.readRecords(writer::add);
            writer.finish();
            return cutOff;
        }
    }

    /** Without whatever is damaged. */
    public Recording recording() {
        return reader.recording();
    }

    /** Where it ends, if that is before it should. */
    public Optional<String> cutOff() {
        return sourceCutOff.or(reader::cutOff);
    }

    /** Which ticks are lost to a wrong checksum, if any are. */
    public Optional<String> damage() {
        List<String> all = reader.damage();
        int named = Math.min(all.size(), MAX_DAMAGE_NAMED);
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of("the file is damaged: " + String.join("; ", all.subList(0, named))
                        + (named < all.size() ? "; and " + (all.size() - named) + " more" : ""));
    }

    /** @throws InvalidInputException when any of it is damaged */
    public Recording undamaged() {
        damage().ifPresent(what -> {
            throw new InvalidInputException(what + ". 'tickscope convert --skip-damaged' keeps the rest");
        });
        return recording();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
