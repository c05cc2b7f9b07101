package dev.tickscope.server;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.MOVE;
import static dev.tickscope.recording.RecordType.SHAPE;
import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Fork;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Snapshot;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A game whose records follow from arithmetic. Its scenario is JSON.
 *
 * <ul>
 *   <li>A level shape from tick 0, and {@code rook} at x = tick / 10 on the server and one tick ahead on the client.
 *   <li>A span {@code Evade} over ticks 50n to 50n + 70.
 *   <li>With {@code sparse}: a span that never ends, a door with one state, and a bullet from each tick 50n that is
 *       removed 70 ticks later.
 *   <li>With {@code pushed}: a move a tick, and a push after move 299 that the client hears of on tick 303.
 *   <li>With {@code noise}: an event on each tick with that many random bytes.
 *   <li>With {@code file}: that file in upper case as the asset {@code level.ply}.
 * </ul>
 */
final class FakeSimulator implements Simulator {
    /** Where the last run that did not record from tick 0 began, and where it began to record. */
    static volatile List<Integer> lastResumed = List.of();

    /** What that run could read of the ticks before it. */
    static volatile RecordSource lastEarlier = RecordSource.NONE;

    @Override
    public Simulation load(byte[] text, List<String> overrides, AssetSource assets) {
        if (text[0] != '{') {
            throw new InvalidInputException("line 1: a scenario is an object");
        }
        var scenario = (ObjectNode) RecordJson.MAPPER.readTree(text);
        for (String override : overrides) {
            String[] parts = override.split("=", 2);
            scenario.put(parts[0], parts[1]);
        }
        SortedMap<String, byte[]> outputs = new TreeMap<>();
        if (scenario.has("file")) {
            String file = scenario.get("file").asString();
            byte[] level = assets.find(file).orElseThrow(() -> new InvalidInputException("no file '" + file + "'"));
            outputs.put(
                    "level.ply",
                    new String(level, UTF_8).toUpperCase(Locale.ROOT).getBytes(UTF_8));
        }
        return new Game(scenario, outputs);
    }

    private record Game(ObjectNode scenario, SortedMap<String, byte[]> assets) implements Simulation {
        @Override
        public ObjectNode header() {
            ObjectNode header = scenario.deepCopy().retain("name", "description", "tickRate");
            header.putIfAbsent("tickRate", RecordJson.integer(60));
            header.put("type", "session").putArray("peers").add("server").add("client1");
            return header;
        }

        @Override
        public int ticks() {
            return scenario.path("ticks").asInt(300);
        }

        @Override
        public List<Expectation> expectations() {
            return List.of();
        }

        @Override
        public Run start(RecordWriter out) {
            return new Playing(scenario, out);
        }

        /** With {@code set.quiet}, nothing but rook is recorded from the fork's tick on. */
        @Override
        public Simulation fork(Fork fork, AssetSource files) {
            ObjectNode changed = scenario.deepCopy().setAll(fork.set());
            return new Game(fork.set().has("quiet") ? changed.put("quiet", fork.tick()) : changed, assets);
        }

        @Override
        public Run resume(@Nullable Snapshot from, int tick, RecordSource earlier, RecordWriter out) {
            var run = new Playing(scenario, out);
            run.tick = tick;
            if (tick > 0) {
                lastEarlier = earlier;
                lastResumed =
                        List.of(from == null ? 0 : ByteBuffer.wrap(from.bytes).getInt(), tick);
            }
            return run;
        }

        /** Answers with what it was given, so that a test can see it. */
        @Override
        public void ask(JsonNode request, long tick, List<ObjectNode> states, RecordWriter out) {
            if (!request.has("shape")) {
                throw new InvalidInputException("shape is missing");
            }
            out.begin(CHECK, tick, request.path("peer").asString("server"), null)
                    .put("name", request.path("name").asString(""))
                    .put("flags", request.path("flags").toString())
                    .put("level", new String(assets.getOrDefault("level.ply", new byte[0]), UTF_8))
                    .list("states");
            states.forEach(state -> out.element(state.get("peer").asString() + "@" + state.get("tick")));
            out.close().end();
        }
    }

    private static final class Playing implements Simulation.Run {
        private final ObjectNode scenario;
        private final RecordWriter out;
        private final Random random = new Random(1);
        private int tick;

        Playing(ObjectNode scenario, RecordWriter out) {
            this.scenario = scenario;
            this.out = out;
        }

        @Override
        public void step() {
            if (tick == scenario.path("failAt").asInt(-1)) {
                throw new IllegalStateException("planted fault");
            }
            if (tick == 0) {
                out.begin(SHAPE, 0, "server", null).put("name", "floor").end();
            }
            rook("server", tick);
            rook("client1", tick + 1);
            if (tick >= scenario.path("quiet").asInt(Integer.MAX_VALUE)) {
                tick++;
                return;
            }
            evades();
            if (scenario.has("sparse")) {
                sparse();
            }
            if (scenario.has("pushed")) {
                pushed();
            }
            if (scenario.has("noise")) {
                var noise = new byte[scenario.get("noise").asInt()];
                random.nextBytes(noise);
                out.begin(EVENT, tick, "server", null)
                        .put("name", Base64.getEncoder().encodeToString(noise))
                        .end();
            }
            tick++;
        }

        @Override
        public Optional<Snapshot> save() {
            return Optional.of(new Snapshot(
                    tick, ByteBuffer.allocate(Integer.BYTES).putInt(tick).array()));
        }

        private void rook(String peer, int steps) {
            out.begin(STATE, tick, peer, "rook")
                    .vector("position", steps / 10f, 0f, 0f)
                    .end();
        }

        private void evades() {
            if (tick % 50 == 0) {
                out.begin(SPAN, tick, "server", "rook")
                        .put("id", "evade" + tick)
                        .put("name", "Evade")
                        .end();
            }
            if (tick >= 70 && tick % 50 == 20) {
                out.complete(SPAN, tick - 70, tick, "server", "rook", "evade" + (tick - 70))
                        .put("endTick", tick)
                        .end();
            }
        }

        private void pushed() {
            out.begin(MOVE, tick, "client1", "rook")
                    .put("id", "m" + tick)
                    .put("outcome", tick == 300 ? "corrected" : "acked");
            out.object("fields")
                    .object("client")
                    .vector("position", (float) tick, 0f, 0f)
                    .close();
            out.object("server")
                    .vector("position", (float) tick, tick == 300 ? 40f : 0f, 0f)
                    .close()
                    .close()
                    .end();
            if (tick == 299) {
                out.begin(EVENT, tick, "server", "rook")
                        .put("name", "serverEffect")
                        .end();
            } else if (tick == 303) {
                out.begin(EVENT, tick, "client1", "rook")
                        .put("name", "correction")
                        .put("id", "snap")
                        .end();
            }
        }

        private void sparse() {
            if (tick == 0) {
                out.begin(STATE, 0, "server", "door").end();
                out.begin(SPAN, 0, "server", null)
                        .put("id", "match")
                        .put("name", "Match")
                        .end();
            }
            if (tick % 50 == 0) {
                out.begin(STATE, tick, "server", "bullet" + tick).end();
            }
            if (tick >= 70 && tick % 50 == 20) {
                out.begin(STATE, tick, "server", "bullet" + (tick - 70))
                        .put("removed", true)
                        .end();
            }
        }
    }
}
