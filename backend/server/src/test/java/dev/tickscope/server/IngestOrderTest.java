package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.query.RecordQuery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import tools.jackson.databind.node.ObjectNode;

/** Records in any order, over connections that come and go, against a plain list of what was sent. */
class IngestOrderTest {
    private static final List<String> TYPES = List.of("state", "state", "state", "span", "shape", "event");

    private final Service service = Service.shared();

    @Property(seed = "1", tries = 4, shrinking = ShrinkingMode.OFF)
    void everyTickAndRangeShowsWhatWasSent(@ForAll long seed) throws InterruptedException {
        var random = new Random(seed);
        String id = UUID.randomUUID().toString();
        List<ObjectNode> sent = new ArrayList<>();
        var completions = new Completions();
        for (int round = 0; round < 8; round++) {
            Game game = Game.join(service, id, "game");
            assertThat(game.next().get("line").asInt()).isEqualTo(1 + 15 * round);
            // When this one closes last, the session ends, and the next round must read it from the store again.
            Game other = random.nextBoolean() ? Game.join(service, id, "other" + round) : null;
            if (other != null) {
                other.next();
            }
            for (int line = 0; line < 15; line++) {
                ObjectNode record = record(random, 15 * round + line);
                game.send(record.toString());
                if (!completions.absorb(record)) {
                    sent.add(record);
                }
            }
            game.close(4000).until("closed");
            if (other != null) {
                other.finish();
            }
        }

        for (int each = -70; each < 100; each += 1 + random.nextInt(12)) {
            long tick = each * 10L;
            var range = new RecordQuery(null, null, null, tick, tick + 50, List.of());
            assertThat(service.get("/sessions/" + id + "/records?from=" + tick + "&to=" + range.to())
                            .items())
                    .containsExactlyInAnyOrderElementsOf(
                            sent.stream().filter(range::matches).toList());
            Service.Reply moment = service.get("/sessions/" + id + "/ticks/" + tick);
            if (sent.stream().anyMatch(record -> Records.tick(record) <= tick)
                    && sent.stream().anyMatch(record -> Records.tick(record) >= tick)) {
                assertThat(moment.items()).containsExactlyInAnyOrderElementsOf(inForce(sent, tick));
            }
        }
    }

    /** Mostly in order on a sparse clock that starts below 0, and a third from anywhere in the past. */
    private static ObjectNode record(Random random, int now) {
        String type = TYPES.get(random.nextInt(TYPES.size()));
        int tick = 10 * ((random.nextInt(3) == 0 ? random.nextInt(now + 1) : now) - 60);
        ObjectNode record = RecordJson.MAPPER
                .createObjectNode()
                .put("type", type)
                .put("tick", tick)
                .put("peer", "p" + random.nextInt(2));
        record.putObject("fields").put("key" + random.nextInt(3), now);
        if (type.equals("state")) {
            return record.put("entity", "e" + random.nextInt(3)).put("removed", random.nextInt(4) == 0);
        }
        record.put("id", type + random.nextInt(5));
        return random.nextBoolean() ? record.put("endTick", tick + random.nextInt(200)) : record;
    }

    private static List<ObjectNode> inForce(List<ObjectNode> sent, long tick) {
        Map<String, ObjectNode> latest = new HashMap<>();
        List<ObjectNode> others = new ArrayList<>();
        for (ObjectNode record : sent) {
            if (Records.tick(record) <= tick && record.has("removed")) {
                latest.merge(
                        Records.peer(record) + Records.entity(record),
                        record,
                        (old, later) -> Records.tick(later) >= Records.tick(old) ? later : old);
            } else if (Records.tick(record) <= tick && Records.reach(record) >= tick) {
                others.add(record);
            }
        }
        return Stream.concat(
                        latest.values().stream()
                                .filter(state -> !state.get("removed").asBoolean()),
                        others.stream())
                .toList();
    }
}
