package dev.tickscope.app.durability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Row;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.node.ObjectNode;

/** The chunks of one session that its viewers were sent. Each is compared with the script once, and then with itself. */
final class SeenChunks {
    final AtomicLong count = new AtomicLong();

    private final Script script;
    private final Map<Long, byte[]> messages = new ConcurrentHashMap<>();
    private final Map<Long, List<Integer>> lines = new ConcurrentHashMap<>();

    SeenChunks(Script script) {
        this.script = script;
    }

    /** Gives the chunk's id. */
    long check(byte[] message) {
        long id = ByteBuffer.wrap(message).getLong();
        byte[] first = messages.computeIfAbsent(id, unused -> message);
        assertThat(Arrays.equals(first, message))
                .as("chunk %d is the same each time", id)
                .isTrue();
        lines.computeIfAbsent(
                id,
                unused -> ChunkDecoder.decode(Arrays.copyOfRange(message, Long.BYTES, message.length)).stream()
                        .map(this::lineOf)
                        .toList());
        count.incrementAndGet();
        return id;
    }

    void addLines(long id, BitSet into) {
        lines.get(id).forEach(into::set);
    }

    private int lineOf(Row row) {
        ObjectNode record = row.record();
        int number = record.get("line").asInt();
        ObjectNode sent = script.line(number);
        if (row.completion()) {
            sent.put("tick", sent.get("tick").asInt() - Script.SPAN_TICKS);
        }
        assertThat(record.toString()).isEqualTo(sent.toString());
        return number;
    }
}
