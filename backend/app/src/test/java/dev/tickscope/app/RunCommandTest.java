package dev.tickscope.app;

import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Simulation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class RunCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<String> overridesSeen = new ArrayList<>();

    @TempDir
    Path folder;

    private String good;

    @BeforeEach
    void writeScenario() throws IOException {
        Files.writeString(folder.resolve("move.txt"), "Evade");
        good = scenario("good.yaml", "name=Evade");
    }

    @Test
    void exitsWithZeroWhenEveryExpectationIsMet() {
        assertThat(run(good, "--set", "a=1", "--set", "b=[1,2]")).isZero();

        assertThat(out.toString().lines())
                .containsExactly(
                        good + ": simulated 300 ticks",
                        "  ok    line 7: exactly 1 of type=span, name=Evade",
                        "Expectations: 1 met, 0 failed.");
        assertThat(overridesSeen).containsExactly("a=1", "b=[1,2]");
    }

    @Test
    void exitsWithOneAfterRunningAllWhenAnExpectationFails() throws IOException {
        assertThat(run(scenario("bad.yaml", "name=Mantle"), good)).isEqualTo(1);

        assertThat(out.toString().lines())
                .containsSubsequence(
                        "  FAIL  line 7: exactly 1 of type=span, name=Mantle",
                        "        found 0: name=Mantle ruled out the last 1, whose name is \"Evade\"",
                        "  The recording is " + folder.resolve("failures/bad.tickrec"),
                        good + ": simulated 300 ticks",
                        "Expectations: 1 met, 1 failed.");
    }

    @Test
    void writesTheHeaderAndOneRecordForEachIdInTickOrder() throws IOException {
        Path file = Files.writeString(folder.resolve("run.JSONL"), "older");

        assertThat(run(good, "--out", file.toString())).isZero();

        assertThat(Files.readString(file))
                .startsWith("{\"type\":\"session\"")
                .contains("\"name\":\"café\"")
                .contains("""
                {"type":"state","tick":0,"peer":"server","entity":"rook","yaw":0.0}
                {"type":"span","tick":0,"peer":"server","entity":"rook","id":"s","name":"Evade","endTick":249}
                {"type":"state","tick":1,"peer":"server","entity":"rook","yaw":0.1}
                """)
                .endsWith("\"yaw\":29.9}\n")
                .hasLineCount(302);
        assertThat(out.toString()).contains("Wrote " + file);
        assertThat(names()).containsExactly("good.yaml", "move.txt", "run.JSONL");
    }

    @Test
    void aRunThatBreaksOffLeavesTheOlderFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("run.jsonl"), "older");
        Files.writeString(folder.resolve("move.txt"), "BreakOff");

        assertThat(run(good, "--out", file.toString())).isEqualTo(2);

        assertThat(file).hasContent("older");
        assertThat(names()).containsExactly("good.yaml", "move.txt", "run.jsonl");
    }

    @Test
    void aBadScenarioIsNamed() throws IOException {
        String wrong = scenario("wrong.yaml", "name");
        Path absent = folder.resolve("absent.yaml");

        assertRefused(wrong + ": where 'name', column 5: expected an operator", wrong);
        assertRefused("cannot read " + absent + ": no such file or folder", absent.toString());
        assertRefused("cannot read " + folder + ": it is a folder", folder.toString());
        assertRefused("Missing required parameter: 'SCENARIO'");
        Files.delete(folder.resolve("move.txt"));
        assertRefused(good + ": move.txt is missing", good);
    }

    @Test
    void aBadOutputIsNamedBeforeAnythingRuns() throws IOException {
        Path nowhere = folder.resolve("absent/run.jsonl");
        Path taken = Files.createDirectory(folder.resolve("taken.jsonl"));

        assertRefused("cannot write " + nowhere + ": no such file or folder", good, "--out", nowhere.toString());
        assertRefused("cannot write " + taken + ": it is a folder", good, "--out", taken.toString());
        assertRefused(good + ": a recording's name must end in .tickrec", good, "--out", good);
        assertRefused("cannot write " + good + ": it is an input of this command", good, "--junit", good);
        assertRefused("--out holds one recording, and there are 2 scenarios", good, good, "--out", nowhere.toString());
    }

    private void assertRefused(String message, String... args) {
        err.getBuffer().setLength(0);
        assertThat(run(args)).isEqualTo(2);
        assertThat(err.toString()).startsWith("tickscope: " + message).doesNotContain("\tat ");
        assertThat(out.toString()).isEmpty();
    }

    private int run(String... args) {
        String[] all = Stream.concat(
                        Stream.of(
                                "run", "--failures", folder.resolve("failures").toString()),
                        Stream.of(args))
                .toArray(String[]::new);
        return TickscopeCommand.execute(this::load, new PrintWriter(out, true), new PrintWriter(err, true), all);
    }

    private String scenario(String name, String condition) throws IOException {
        return Files.writeString(folder.resolve(name), condition).toString();
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    /** A scenario is one condition on spans, and the file beside it names the one move that is made. */
    private Simulation load(byte[] scenario, List<String> overrides, AssetSource assets) {
        overridesSeen.addAll(overrides);
        byte[] move = assets.find("move.txt").orElseThrow(() -> new InvalidInputException("move.txt is missing"));
        Expectation once = new Expectation(RecordQuery.of(SPAN, new String(scenario, UTF_8)), 1, 1, 7);
        return new OneMove(new String(move, UTF_8), List.of(once));
    }

    private record OneMove(String move, List<Expectation> expectations) implements Simulation {
        @Override
        public ObjectNode header() {
            return RecordJson.MAPPER.createObjectNode().put("type", "session").put("name", "café");
        }

        @Override
        public int ticks() {
            return 300;
        }

        @Override
        public SortedMap<String, byte[]> assets() {
            return new TreeMap<>();
        }

        @Override
        public Run start(RecordWriter to) {
            AtomicInteger ticks = new AtomicInteger();
            return () -> record(ticks.getAndIncrement(), to);
        }

        private void record(int tick, RecordWriter to) {
            if (tick == 0) {
                to.begin(SPAN, tick, "server", "rook")
                        .put("id", "s")
                        .put("name", move)
                        .end();
            } else if (tick == 250) {
                to.complete(SPAN, 0, tick, "server", "rook", "s")
                        .put("endTick", 249)
                        .end();
            } else if (tick == 260 && move.equals("BreakOff")) {
                throw new InvalidInputException("broke off");
            }
            to.begin(STATE, tick, "server", "rook").put("yaw", tick / 10f).end();
        }

        @Override
        public void ask(JsonNode request, long tick, List<ObjectNode> states, RecordWriter to) {
            throw new UnsupportedOperationException();
        }
    }
}
