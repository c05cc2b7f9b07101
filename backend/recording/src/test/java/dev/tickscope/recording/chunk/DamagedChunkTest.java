package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.RecordType.EVENT;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DamagedChunkTest {
    private static final byte[] SOUND = soundChunk();

    private static byte[] soundChunk() {
        List<Chunk> chunks = new ArrayList<>();
        ChunkWriter out = new ChunkWriter(chunks::add);
        AnyJson any = new AnyJson(3);
        for (int i = 0; i < 8; i++) {
            out.write(any.record(EVENT));
        }
        out.flush();
        return chunks.get(0).bytes();
    }

    @Test
    void anyChangedByteAndAnyCutIsNoticed() {
        for (int at = 0; at < SOUND.length; at++) {
            byte[] changed = SOUND.clone();
            changed[at] ^= 0x10;
            assertUnreadable(changed, at < ChunkHeader.CHECKSUM_AT ? "does not begin with TSCK" : "checksum");
            assertUnreadable(Arrays.copyOf(SOUND, at), at < ChunkHeader.SIZE ? "ends within its header" : "cut off");
        }
    }

    @Test
    void aLaterVersionIsNamed() {
        assertUnreadable(resealed(edit().put(ChunkHeader.CHECKED_FROM, (byte) 2)), "version 2");
    }

    @Test
    void aHugeBodyIsRefusedUnread() {
        assertUnreadable(resealed(edit().putInt(ChunkHeader.BODY_SIZE_AT, Integer.MAX_VALUE)), "past the limit");
    }

    @Test
    void aFewBytesCannotStandForEndlessValues() {
        String nulls = "null,".repeat(5000);
        assertUnreadable(constantRows("[" + nulls + "null]", 0), "its rows hold more values than a chunk may");
        assertUnreadable(constantRows("0", Integer.MAX_VALUE), "its columns hold more values than a chunk may");
        assertUnreadable(constantRows("[".repeat(5000), 0), "malformed or too large");
    }

    @Property(seed = "1", tries = 2000)
    void aWrongBodyUnderARightChecksumIsRefusedOrReadWhole(@ForAll char place, @ForAll byte value) {
        ByteBuffer body = ChunkHeader.unpack(SOUND);
        body.put(place % body.limit(), value).position(body.limit());
        List<Row> rows;
        try {
            rows = ChunkDecoder.decode(ChunkHeader.read(SOUND).pack(body));
        } catch (DamagedChunkException e) {
            assertThat(e).hasMessageStartingWith("unreadable chunk: ");
            return;
        }
        assertThat(rows).hasSize(8).allMatch(row -> row.record().has("tick"));
    }

    /** A chunk of the most rows, all alike, whose columns of zeros take no room. */
    private static byte[] constantRows(String field, int values) {
        byte[] directory = ("{\"groups\":[[\"p\",null,false]],\"layouts\":[{\"type\":\"type\",\"tick\":\"tick\",\"a\":"
                        + field + "}]}")
                .getBytes(UTF_8);
        ByteBuffer body = ByteBuffer.allocate(directory.length + 100).order(LITTLE_ENDIAN);
        body.putInt(directory.length).put(directory);
        for (int column = 0; column < (values == 0 ? 4 : 5); column++) {
            body.put(new byte[3]).putInt(column < 4 ? Limits.ROWS : values);
        }
        return new ChunkHeader(EVENT, Limits.ROWS, 0, 0).pack(body);
    }

    private static ByteBuffer edit() {
        return ByteBuffer.wrap(SOUND.clone()).order(LITTLE_ENDIAN);
    }

    private static byte[] resealed(ByteBuffer chunk) {
        byte[] bytes = new byte[chunk.limit()];
        chunk.get(bytes);
        ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).putInt(ChunkHeader.CHECKSUM_AT, ChunkHeader.checksum(bytes));
        return bytes;
    }

    private static void assertUnreadable(byte[] chunk, String reason) {
        assertThatThrownBy(() -> ChunkDecoder.decode(chunk))
                .isInstanceOf(DamagedChunkException.class)
                .hasMessageContaining(reason);
    }
}
