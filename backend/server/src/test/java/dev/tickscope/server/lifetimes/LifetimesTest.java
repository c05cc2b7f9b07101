package dev.tickscope.server.lifetimes;

import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.SHAPE;
import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.read.InForce;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LifetimesTest {
    private static final int TICKS = 60;
    private static final List<RecordType> LASTING = List.of(SPAN, SHAPE, EVENT);

    private record Begun(RecordType type, long tick, String id) {}

    @Property(seed = "1", tries = 20)
    void theNeededChunksShowTheSameAsAllChunks(@ForAll long seed, @ForAll boolean late) {
        var lifetimes = new Lifetimes();
        List<Chunk> all = new ArrayList<>();
        List<Lifetimes.Entry> entries = new ArrayList<>();
        Map<Lifetime, Long> stored = new HashMap<>();
        play(new Random(seed), late, chunk -> {
            all.add(chunk);
            for (Lifetimes.Entry entry : lifetimes.add(chunk)) {
                entries.add(entry);
                stored.put(entry.lifetime(), entry.lifetime().neededUntil());
            }
            lifetimes.takeChanged().forEach(changed -> stored.put(changed, changed.neededUntil()));
        });

        for (int each = 0; each < 2 * TICKS; each += 3) {
            int tick = each;
            List<Chunk> needed = entries.stream()
                    .filter(entry -> entry.chunk().firstTick() <= tick && tick <= stored.get(entry.lifetime()))
                    .map(Lifetimes.Entry::chunk)
                    .toList();
            assertThat(InForce.at(tick, needed, null, null))
                    .as("tick " + tick)
                    .containsExactlyInAnyOrderElementsOf(InForce.at(tick, all, null, null));
        }
    }

    @Example
    void aShapeThatEndsLeavesTheLevelInForce() {
        List<Chunk> chunks = new ArrayList<>();
        var writer = new ChunkWriter(chunks::add);
        writer.begin(SHAPE, 0, "server", null).put("name", "floor").end();
        writer.begin(SHAPE, 5, "server", null).put("endTick", 9).end();
        writer.flush();

        Lifetime lifetime = new Lifetimes().add(chunks.get(0)).get(0).lifetime();

        assertThat(lifetime.neededUntil()).isEqualTo(Long.MAX_VALUE);
    }

    /** Sparse states, removals and returns, and records that are ended, lengthened, shortened and amended. */
    private static void play(Random random, boolean late, Consumer<Chunk> out) {
        var writer = new ChunkWriter(out);
        List<Begun> begun = new ArrayList<>();
        for (int now = 0; now < TICKS; now++) {
            int tick = late && random.nextInt(3) == 0 ? random.nextInt(now + 1) : now;
            writer.begin(STATE, tick, "server", "entity" + random.nextInt(8))
                    .put("written", now)
                    .put("removed", random.nextInt(4) == 0)
                    .end();
            var record = new Begun(LASTING.get(random.nextInt(3)), tick, "id" + now);
            begun.add(record);
            writer.begin(record.type(), tick, "server", null).put("id", record.id());
            maybeEnd(writer, random, tick);
            Begun earlier = begun.get(random.nextInt(begun.size()));
            writer.complete(earlier.type(), earlier.tick(), now, "server", null, earlier.id())
                    .put("written", now);
            maybeEnd(writer, random, earlier.tick());
            if (random.nextInt(5) == 0) {
                writer.flush();
            }
        }
        writer.flush();
    }

    private static void maybeEnd(ChunkWriter writer, Random random, long tick) {
        if (random.nextInt(3) > 0) {
            writer.put("endTick", tick + random.nextInt(30));
        }
        writer.end();
    }
}
