package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.RecordType.EVENT;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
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
        assertUnreadable(resealed(edit().put(ChunkHeader.CHECKED_FROM, (byte) 3)), "version 3");
    }

    @Test
    void aHugeBodyIsRefusedUnread() {
        assertUnreadable(resealed(edit().putInt(ChunkHeader.BODY_SIZE_AT, Integer.MAX_VALUE)), "past the limit");
    }

    @Test
    void aFewBytesCannotStandForEndlessValues() {
        String nulls = "null,".repeat(5000);
        assertUnreadable(constantRows("[" + nulls + "null]"), "its rows hold more values than a chunk may");
        assertUnreadable(constantRows("[".repeat(5000)), "malformed or too large");
        assertThat(ChunkDecoder.decode(constantRows("null"))).hasSize(Limits.ROWS);
    }

    @Property(seed = "1", tries = 2000)
    void aWrongBodyUnderARightChecksumIsRefusedOrReadWhole(@ForAll char place, @ForAll byte value) {
        ByteBuffer sound = ChunkHeader.unpack(SOUND);
        byte[] body = new byte[sound.limit()];
        sound.get(body);
        body[place % body.length] = value;
        List<Row> rows;
        try {
            rows = ChunkDecoder.decode(ChunkHeader.read(SOUND).pack(body, List.of()));
        } catch (DamagedChunkException e) {
            assertThat(e).hasMessageStartingWith("unreadable chunk: ");
            return;
        }
        assertThat(rows).hasSize(8).allMatch(row -> row.record().has("tick"));
    }

    /** A chunk of the most rows, all alike, whose columns of zeros take no room. */
    private static byte[] constantRows(String field) {
        byte[] directory = """
                {"groups":[["p",null,false]],"layouts":[{"type":"type","tick":"tick","a":%s}],
                 "columns":{"kind":[0,0,0,0,0],"decimals":[-1,-1,-1,-1,-1],"guess":[0,0,0,0,0],
                  "twin":[-1,-1,-1,-1,-1],"tokens":[1,1,1,1,1],"bits":[2,2,2,2,2]}}""".formatted(field).getBytes(UTF_8);
        ByteBuffer body = ByteBuffer.allocate(directory.length + 19).order(LITTLE_ENDIAN);
        body.putInt(directory.length).put(directory);
        // The longest run of the previous cell: token 128 + 31, and 14 set bits.
        body.put(HexFormat.of().parseHex("9f".repeat(5) + "ff3f".repeat(5)));
        return new ChunkHeader(EVENT, Limits.ROWS, 0, 0).pack(body.array(), List.of());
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
