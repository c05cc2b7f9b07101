package dev.tickscope.recording.tickrec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.Zstd;
import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.read.Recording;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Writes a {@code .tickrec} file from start to end, so that any stream will do. It leaves the stream open. */
public final class TickrecWriter {
    private final OutputStream out;
    private long marked = Long.MIN_VALUE;

    public TickrecWriter(ObjectNode header, List<Attachment> files, OutputStream out) throws IOException {
        this.out = out;
        out.write(Frame.MAGIC.getBytes(ISO_8859_1));
        out.write(Frame.VERSION);
        frame(Frame.HEADER, 0, 0, RecordJson.MAPPER.writeValueAsBytes(header));
        for (Attachment file : files) {
            ObjectNode label = RecordJson.MAPPER
                    .createObjectNode()
                    .put("role", file.role().jsonName())
                    .put("name", file.name());
            byte[] packed = Zstd.compress(file.content().get());
            frame(Frame.FILE, 0, 0, Frame.join(RecordJson.MAPPER.writeValueAsBytes(label), packed));
        }
    }

    public static void write(Recording recording, OutputStream out) throws IOException {
        List<? extends StoredChunk> chunks = recording.chunks();
        long[] wholeBefore = recording.wholeBefore();
        var writer = new TickrecWriter(recording.header(), recording.files(), out);
        for (int index = 0; index < chunks.size(); index++) {
            writer.markWholeBefore(wholeBefore[index]);
            writer.add(chunks.get(index));
        }
        writer.finish();
    }

    /** Throws nothing checked, so that a {@code ChunkWriter} can hand its chunks straight to it. */
    public void add(StoredChunk chunk) {
        byte[] payload = Frame.join(chunk.summary().toBytes(), chunk.bytes());
        try {
            frame(Frame.CHUNK, chunk.firstTick(), chunk.lastTick(), payload);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Says that all that was known before this tick has been written, which a file that is cut off later relies on. */
    public void markWholeBefore(long tick) throws IOException {
        if (tick > marked) {
            marked = tick;
            frame(Frame.MARK, tick, tick, new byte[0]);
        }
    }

    /** A file without this counts as cut off. */
    public void finish() throws IOException {
        frame(Frame.END, 0, 0, new byte[0]);
        out.flush();
    }

    private void frame(char kind, long firstTick, long lastTick, byte[] payload) throws IOException {
        out.write(Frame.of(kind, firstTick, lastTick, payload).bytes());
        out.write(payload);
    }
}
