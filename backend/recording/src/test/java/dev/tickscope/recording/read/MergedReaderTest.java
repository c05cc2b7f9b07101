package dev.tickscope.recording.read;

import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkSummary;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.memory.MemoryRecording;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class MergedReaderTest {
    private static final int TICKS = 60;

    @Property(seed = "1", tries = 60)
    void answersAsAListInMemoryDoesWhereverChunksAndPagesAreCut(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int cutEvery) {
        MemoryRecording memory = new MemoryRecording();
        List<Chunk> chunks = new ArrayList<>();
        ChunkWriter writer = new ChunkWriter(chunks::add);
        play(seed, memory.writer(), cutEvery, () -> {});
        play(seed, writer, cutEvery, writer::flush);
        writer.flush();

        Random random = new Random(seed);
        assertThat(readInPages(chunks, RecordQuery.ALL, 50)).isNotEmpty().isEqualTo(memory.records());
        for (int i = 0; i < 10; i++) {
            RecordQuery query = anyQuery(random);
            assertThat(readInPages(chunks, query, 1 + random.nextInt(20)))
                    .as("%s", query)
                    .isEqualTo(memory.find(query));
        }
    }

    @Test
    void fetchesOnlyTheChunksThatItGetsToAndCannotRuleOut() {
        List<Long> fetched = new ArrayList<>();
        List<StoredChunk> chunks = new ArrayList<>();
        ChunkWriter writer = new ChunkWriter(chunk -> chunks.add(new Watched(chunk, fetched)));
        for (int tick = 0; tick < 100; tick++) {
            writer.begin(STATE, tick, "server", "rook")
                    .put("health", tick % 30 == 5 ? 1 : 600)
                    .end();
            if (tick % 10 == 9) {
                writer.flush();
            }
        }

        RecordQuery query = new RecordQuery(null, null, null, 10, 99, List.of(Where.parse("health=1")));
        MergedReader reader = new MergedReader(chunks, query);

        assertThat(List.of(reader.next(), reader.next()))
                .extracting(it -> it.get("tick").intValue())
                .containsExactly(35, 65);
        assertThat(fetched).containsExactly(30L, 60L);
    }

    private record Begun(RecordType type, long tick, String peer, String id) {}

    /** Late records, and completions that come at any time and lengthen, shorten or change what they complete. */
    private static void play(long seed, RecordWriter out, int cutEvery, Runnable cut) {
        Random random = new Random(seed);
        List<Begun> begun = new ArrayList<>();
        for (int row = 0; row < 3 * TICKS; row++) {
            int tick = row / 3 - (random.nextInt(15) == 0 ? random.nextInt(30) : 0);
            String entity = "e" + random.nextInt(2);
            if (!begun.isEmpty() && random.nextInt(3) == 0) {
                Begun first = begun.get(random.nextInt(begun.size()));
                out.complete(first.type(), first.tick(), tick, first.peer(), entity, first.id());
            } else {
                Begun first = new Begun(anyType(random), tick, "p" + random.nextInt(2), "r" + row);
                out.begin(first.type(), tick, first.peer(), entity);
                if (first.type() != STATE && random.nextBoolean()) {
                    out.put("id", first.id());
                    begun.add(first);
                }
            }
            if (random.nextInt(3) == 0) {
                out.put("endTick", random.nextInt(TICKS + 20));
            }
            out.object("fields")
                    .put("k" + random.nextInt(2), random.nextInt(4))
                    .close()
                    .end();
            if (row % cutEvery == 0) {
                cut.run();
            }
        }
    }

    private static RecordQuery anyQuery(Random random) {
        int from = random.nextInt(TICKS + 20);
        return new RecordQuery(
                random.nextBoolean() ? null : anyType(random),
                random.nextInt(3) == 0 ? "p0" : null,
                random.nextInt(3) == 0 ? "e1" : null,
                from,
                from + random.nextInt(30),
                random.nextBoolean()
                        ? List.of()
                        : List.of(Where.parse("fields.k0<2"), Where.parse("fields.k1>0"))
                                .subList(0, 1 + random.nextInt(2)));
    }

    private static RecordType anyType(Random random) {
        return List.of(STATE, RecordType.SPAN, RecordType.MOVE).get(random.nextInt(3));
    }

    private static List<ObjectNode> readInPages(List<Chunk> chunks, RecordQuery query, int pageSize) {
        List<ObjectNode> records = new ArrayList<>();
        MergedReader reader = new MergedReader(chunks, query);
        while (reader.hasNext()) {
            records.add(reader.next());
            if (records.size() % pageSize == 0) {
                reader = new MergedReader(chunks, query, reader.position());
            }
        }
        return records;
    }

    private record Watched(Chunk chunk, List<Long> fetched) implements StoredChunk {
        @Override
        public RecordType type() {
            return chunk.type();
        }

        @Override
        public long firstTick() {
            return chunk.firstTick();
        }

        @Override
        public long lastTick() {
            return chunk.lastTick();
        }

        @Override
        public long reach() {
            return chunk.reach();
        }

        @Override
        public ChunkSummary summary() {
            return chunk.summary();
        }

        @Override
        public byte[] bytes() {
            fetched.add(firstTick());
            return chunk.bytes();
        }
    }
}
