package dev.tickscope.app.durability;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.tickrec.TickrecWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.node.ObjectNode;

/** A recording that no compression shrinks, so that its import takes a dozen commits. Each tick has one record, of two types in turn, so that a tick range lies in two chunks. */
final class BulkyFile {
    static final int TICKS = 3_000;

    private static final int NOISE_BYTES = 16 << 10;
    private static final int TICKS_A_CHUNK = 20;

    final byte[] bytes;

    BulkyFile() throws IOException {
        var out = new ByteArrayOutputStream();
        var file = new TickrecWriter(RecordJson.MAPPER.createObjectNode().put("type", "session"), List.of(), out);
        var chunks = new ChunkWriter(file::add);
        for (int tick = 0; tick < TICKS; tick++) {
            chunks.write(record(tick));
            if ((tick + 1) % TICKS_A_CHUNK == 0) {
                chunks.flush();
            }
        }
        file.finish();
        bytes = out.toByteArray();
    }

    static ObjectNode record(int tick) {
        var noise = new byte[NOISE_BYTES];
        new Random(tick).nextBytes(noise);
        ObjectNode record = RecordJson.MAPPER.createObjectNode();
        record.put("type", tick % 2 == 0 ? "event" : "decision")
                .put("tick", tick)
                .put("peer", "console")
                .put("name", "noise");
        record.putObject("fields").put("bytes", Base64.getEncoder().encodeToString(noise));
        return record;
    }
}
