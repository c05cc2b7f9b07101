package dev.tickscope.recording.chunk;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordKeys;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes chunks of records as other programs write them: as trees, in any order of ticks, and with completions that
 * only their ids give away. It sorts a bounded batch at a time, so that chunks overlap as little as they can.
 */
public final class RecordChunker {
    private static final int BATCH_BYTES = 4 << 20;
    private static final int CHUNK_TICKS = 120;
    private static final int MIN_CHUNK_ROWS = 1000;

    private record Waiting(ObjectNode record, long tick, boolean completion, long line) {}

    private final ChunkWriter writer;
    private final FirstTicks firstTicks = new FirstTicks();
    private final List<Waiting> batch = new ArrayList<>();
    private long batchBytes;

    public RecordChunker(Consumer<Chunk> out) {
        writer = new ChunkWriter(out);
    }

    /**
     * @param line where it is in its file, for errors
     * @param bytes about how long its text was
     * @throws InvalidInputException naming the line of this or an earlier record that cannot be kept
     */
    public void add(ObjectNode record, long line, int bytes) {
        try {
            RecordType type = Records.type(record);
            long tick = Records.tick(record);
            RecordKeys.check(record);
            String id = Records.id(record);
            OptionalLong first =
                    id == null ? OptionalLong.empty() : firstTicks.putIfAbsent(type, Records.peer(record), id, tick);
            batch.add(new Waiting(record, first.orElse(tick), first.isPresent(), line));
        } catch (InvalidInputException e) {
            throw at(line, e);
        }
        batchBytes += bytes;
        if (batchBytes >= BATCH_BYTES) {
            flush();
        }
    }

    public void flush() {
        batch.sort(Comparator.comparingLong(Waiting::tick));
        int start = 0;
        for (int index = 0; index < batch.size(); index++) {
            Waiting next = batch.get(index);
            long window = Math.floorDiv(next.tick(), CHUNK_TICKS);
            if (index - start >= MIN_CHUNK_ROWS
                    && window != Math.floorDiv(batch.get(index - 1).tick(), CHUNK_TICKS)) {
                writer.flush();
                start = index;
            }
            write(next);
        }
        writer.flush();
        batch.clear();
        batchBytes = 0;
    }

    private void write(Waiting next) {
        try {
            if (next.completion()) {
                writer.writeCompletion(next.record(), next.tick());
            } else {
                writer.write(next.record());
            }
        } catch (InvalidInputException e) {
            throw at(next.line(), e);
        }
    }

    private static InvalidInputException at(long line, InvalidInputException cause) {
        return new InvalidInputException("line " + line + ": " + cause.getMessage(), cause);
    }
}
