package dev.tickscope.recording.recorder;

import dev.tickscope.recording.RecordJson;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.node.ObjectNode;

/** Writes JSON Lines as they come, so that a crash of the game leaves a file that opens. */
final class FileSink implements Sink {
    private static final int BUFFER_BYTES = 1 << 16;

    private final OutputStream out;
    private int unflushed;

    FileSink(Path file, ObjectNode header) throws IOException {
        out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES);
        write(RecordJson.MAPPER.writeValueAsBytes(header));
    }

    @Override
    public void add(ObjectNode record, byte[] line) throws IOException {
        unflushed++;
        write(line);
    }

    void write(byte[] line) throws IOException {
        out.write(line);
        out.write('\n');
    }

    @Override
    public void flush() throws IOException {
        out.flush();
        unflushed = 0;
    }

    @Override
    public void finish() throws IOException {
        flush();
        out.close();
    }

    @Override
    public int release() {
        try {
            out.close();
            return 0;
        } catch (IOException e) {
            return unflushed;
        }
    }
}
