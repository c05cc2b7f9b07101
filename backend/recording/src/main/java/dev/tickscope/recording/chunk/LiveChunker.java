package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordKeys;
import dev.tickscope.recording.Records;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes chunks of records as they arrive from running games. Unlike {@link RecordChunker} it holds nothing back to sort
 * it, so a record that cannot be kept is refused at once and alone.
 *
 * <p>Processes share no clock, and a chunk with two clocks' ticks would be needed at every tick between them. So each
 * peer's records go to a lane: that of the process which first wrote about it. One lane also keeps a completion after
 * the record that it completes, whoever sends it.
 */
public final class LiveChunker {
    private static final int CHUNK_TICKS = 120;
    private static final int MIN_CHUNK_ROWS = 4000;

    private final Consumer<Chunk> out;
    private final FirstTicks firstTicks = new FirstTicks();
    private final Map<String, Lane> byProcess = new LinkedHashMap<>();
    private final Map<String, Lane> byPeer = new HashMap<>();

    public LiveChunker(Consumer<Chunk> out) {
        this.out = out;
    }

    /** Takes a chunk that the session already has, so that its records can still be completed. */
    public void recall(StoredChunk chunk) {
        for (Row row : ChunkDecoder.decode(chunk.bytes(), Projection.OUTLINE)) {
            String id = row.hasId() ? Records.id(row.record()) : null;
            if (id != null) {
                firstTicks.putIfAbsent(chunk.type(), row.peer(), id, row.tick());
            }
        }
    }

    /** @throws InvalidInputException when the record cannot be kept; then nothing of it is */
    public void add(ObjectNode record, String process) {
        long tick = Records.tick(record);
        RecordKeys.check(record);
        String peer = Records.peer(record);
        String id = Records.id(record);
        Lane lane = byPeer.get(peer);
        if (lane == null) {
            lane = byProcess.computeIfAbsent(process, name -> new Lane(new ChunkWriter(out)));
        }
        OptionalLong first = id == null ? OptionalLong.empty() : firstTicks.get(Records.type(record), peer, id);
        if (first.isPresent()) {
            lane.writer.writeCompletion(record, first.getAsLong());
        } else {
            lane.cutBefore(tick);
            lane.writer.write(record);
            if (id != null) {
                firstTicks.putIfAbsent(Records.type(record), peer, id, tick);
            }
        }
        byPeer.putIfAbsent(peer, lane);
    }

    public void flush() {
        byProcess.values().forEach(Lane::flush);
    }

    private static final class Lane {
        final ChunkWriter writer;
        private int rows;
        private long window;

        Lane(ChunkWriter writer) {
            this.writer = writer;
        }

        /** Keeps a seek short when records come faster than a game would make them. */
        void cutBefore(long tick) {
            long next = Math.floorDiv(tick, CHUNK_TICKS);
            if (rows >= MIN_CHUNK_ROWS && next != window) {
                flush();
            }
            window = next;
            rows++;
        }

        void flush() {
            writer.flush();
            rows = 0;
        }
    }
}
