package dev.tickscope.recording.files;

import dev.tickscope.recording.InvalidInputException;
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
import java.nio.file.StandardOpenOption;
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

    /** @throws InvalidInputException naming the place in the file and the cause */
    public static RecordingFile open(Path file) throws IOException {
        RecordingFormat format = RecordingFormat.of(file);
        if (format == RecordingFormat.TICKREC) {
            return fill(FileChannel.open(file), out -> Optional.empty());
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(format, in);
        }
    }

    public static RecordingFile read(RecordingFormat format, InputStream in) throws IOException {
        return temporary(format == RecordingFormat.JSONL ? out -> fromLines(in, out) : out -> copy(in, out));
    }

    public static RecordingFile temporary(Content content) throws IOException {
        Path file = Files.createTempFile("tickscope", ".tickrec");
        return fill(
                FileChannel.open(
                        file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE),
                content);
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
        in.transferTo(out);
        return Optional.empty();
    }

    private static Optional<String> fromLines(InputStream in, OutputStream out) throws IOException {
        try {
            var lines = new JsonLinesReader(in);
            var writer = new TickrecWriter(lines.header(), lines.files(), out);
            Optional<String> cutOff = lines.readRecords(writer::add);
            writer.finish();
            return cutOff;
        } catch (ZipException | EOFException e) {
            throw new InvalidInputException("the file's compression is damaged, or it did not arrive whole", e);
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
