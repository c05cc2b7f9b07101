package dev.tickscope.app.durability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** A viewer that jumps about a live session, and checks that it is sent all that the game sent for those ticks. */
final class Scrubber {
    private static final int MAX_RANGE_TICKS = 600;
    private static final int MAX_HELD_CHUNKS = 300;
    private static final int MAX_PAUSE_MILLIS = 200;

    final List<Long> rangeNanos = new ArrayList<>();

    private final Socket socket;
    private final SeenChunks seen;
    private final Random random;
    private final boolean follows;
    private final Set<Long> held = new HashSet<>();
    private final BitSet received = new BitSet();
    private int request;
    /** The ticks before this one are stored whole. A commit may have come in the middle of the last. */
    private int wholeTicks;

    private boolean ended;

    Scrubber(Api api, String session, SeenChunks seen, long seed, boolean follows) {
        this.socket = new Socket(api, session);
        this.seen = seen;
        this.random = new Random(seed);
        this.follows = follows;
    }

    void scrubUntilTheEnd() throws InterruptedException {
        hear(socket.take());
        if (follows) {
            socket.send("{\"type\":\"follow\",\"from\":0}");
        }
        while (!ended) {
            long resume = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(random.nextInt(MAX_PAUSE_MILLIS));
            for (Object next; (next = socket.poll(Duration.ofNanos(resume - System.nanoTime()))) != null; ) {
                hear(next);
            }
            if (wholeTicks > 0) {
                jump();
            }
        }
        socket.sendClose();
    }

    /** It stays behind what following has brought, so that a range never fills a gap in that. */
    private void jump() throws InterruptedException {
        if (held.size() > MAX_HELD_CHUNKS) {
            held.clear();
        }
        if (random.nextInt(4) == 0) {
            ask(random.nextInt(wholeTicks), wholeTicks - 1);
            socket.send("{\"type\":\"cancel\",\"request\":" + request + "}");
        }
        int from = random.nextInt(wholeTicks);
        int to = Math.min(wholeTicks - 1, from + random.nextInt(MAX_RANGE_TICKS));
        long start = System.nanoTime();
        ask(from, to);
        JsonNode done;
        do {
            done = hear(socket.take());
        } while (done.path("request").asInt(0) != request);
        rangeNanos.add(System.nanoTime() - start);

        var lines = new BitSet();
        for (JsonNode id : done.get("chunks")) {
            assertThat(held.contains(id.asLong())).as("chunk %s was sent", id).isTrue();
            seen.addLines(id.asLong(), lines);
        }
        assertNoGap(lines, from, to + 1);
        for (int tick = Math.max(0, from - Script.SPAN_TICKS); tick < from; tick++) {
            assertThat(tick % 2 == 1 || lines.get(Script.spanLine(tick)))
                    .as("the span of tick %d reaches tick %d", tick, from)
                    .isTrue();
        }
    }

    private void ask(int from, int to) {
        socket.send("{\"type\":\"range\",\"request\":%d,\"from\":%d,\"to\":%d,\"have\":%s}"
                .formatted(++request, from, to, held));
    }

    private JsonNode hear(Object message) {
        if (message instanceof byte[] chunk) {
            long id = seen.check(chunk);
            held.add(id);
            seen.addLines(id, received);
            return RecordJson.MAPPER.missingNode();
        }
        var json = (JsonNode) message;
        assertThat(json.get("type").asString()).as(json::toString).isIn("session", "done");
        if (json.has("session") && json.has("followedFrom") == follows) {
            JsonNode session = json.get("session");
            ended = !session.get("status").asString().equals("live");
            wholeTicks = session.get("lastTick").asInt(0) + (ended ? 1 : 0);
            if (follows) {
                assertNoGap(received, 0, wholeTicks);
            }
        }
        return json;
    }

    private static void assertNoGap(BitSet lines, int fromTick, int endTick) {
        assertThat(lines.nextClearBit(fromTick * Script.LINES_A_TICK))
                .as("the first line that is missing from tick %d on", fromTick)
                .isGreaterThanOrEqualTo(endTick * Script.LINES_A_TICK);
    }
}
