package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.files.RecordingFile;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.Recording;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;

/** The commands that a user's CI runs. */
class RegressionToolsTest {
    /** On a link that loses everything, the server never hears of the teleport. */
    private static final String BLINK = """
            ticks: 40
            level: {boxes: [{min: [-999, -999, -20], max: [999, 999, 0]}]}
            clients: {a: {}, b: {}}
            pawns: [{name: rook, client: b, inputs: [{tick: 5, press: teleport}]}]
            expect:
              - {type: event, peer: server, where: [name=teleport], from: 5, to: 30, count: {min: 1, max: 2}}
            """;

    @TempDir
    Path folder;

    @Test
    void aBadFileStopsNothingAndEachFailureKeepsItsOwnRecording() throws Exception {
        Path one = write("one/blink.yaml", BLINK.replace("b: {}", "b: {loss: 1}"));
        Path two = write("two/Blink.yaml", BLINK.replace("name=teleport", "\"name=x<&\\0\\\"]]>😀\""));
        Path bad = write("bad.yaml", "tciks: 3");
        Path good = write("good.yaml", BLINK);
        Path kept = folder.resolve("kept");
        Path xml = folder.resolve("report.xml");

        Cli cli = Cli.run("run", one, bad, two, good, "--threads", 4, "--junit", xml, "--failures", kept);

        assertThat(cli.exit()).isEqualTo(2);
        assertThat(cli.err()).startsWith("tickscope: " + bad + ": line 1");
        assertThat(cli.out())
                .containsSubsequence(one.toString(), two.toString(), good.toString())
                .contains("Expectations: 1 met, 2 failed. Scenarios with an error: 1 of 4.");
        assertThat(names(kept)).containsExactly("Blink-2.tickrec", "blink.tickrec");
        try (RecordingFile file = RecordingFile.open(kept.resolve("blink.tickrec"))) {
            assertThat(file.undamaged().lastTick()).hasValue(39);
        }
        Document report =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(xml.toFile());
        XPath path = XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate("concat(/*/@tests, ' ', /*/@failures, ' ', /*/@errors)", report))
                .isEqualTo("7 2 1");
        assertThat(path.evaluate("concat(count(//testcase), ' ', count(//failure), ' ', count(//error))", report))
                .isEqualTo("7 2 1");
        assertThat(path.evaluate("//testsuite[1]/testcase[failure]/system-out", report))
                .isEqualTo("[[ATTACHMENT|" + kept.resolve("blink.tickrec") + "]]");
        assertThat(path.evaluate("//testsuite[3]/testcase[failure]/@name", report))
                .contains("name=x<&\\u0000\"]]>😀");
    }

    @Test
    void aSweepCountsTheSameAsItsRunsDoAlone() throws IOException {
        Path file = write("blink.yaml", BLINK);
        Path csv = folder.resolve("map.csv");

        Cli cli = Cli.run(
                "sweep",
                file,
                "-x",
                "clients.*.loss=0..1",
                "-y",
                "clients.b.tuning.teleport.distance=600, 450",
                "--seeds",
                2,
                "--show",
                "error,failed",
                "--out",
                csv);

        assertThat(cli.exit()).isOne();
        // A client that blinks 150 short is corrected by that much, once, as its link has no delay.
        assertThat(Files.readAllLines(csv))
                .hasSize(9)
                .containsSubsequence(
                        "clients.*.loss,clients.b.tuning.teleport.distance,seed,corrections,error,failed",
                        "0,600,1,0,0,0",
                        "1,600,2,0,0,1",
                        "0,450,1,1,150,0");
        assertThat(cli.out())
                .containsPattern("450 +150 # +0\\R")
                .contains("--set 'clients.*.loss=0' --set clients.b.tuning.teleport.distance=450 --set seed=1")
                .contains("Runs: 8, of which 4 failed an expectation.");
    }

    @Test
    void aSweepIsJsonToo() throws IOException {
        Path json = folder.resolve("map.JSON");

        Cli.run(
                "sweep",
                write("blink.yaml", BLINK),
                "-x",
                "pawns.rook.feet=[0,0,0],[0,9,0]",
                "-y",
                "ticks=40",
                "--out",
                json);

        JsonNode map = RecordJson.MAPPER.readTree(json);
        assertThat(map.at("/grid/x/values/1").stringValue()).isEqualTo("[0,9,0]");
        assertThat(map.at("/cells/1/runs/2/seed").intValue()).isEqualTo(3);
    }

    @Test
    void aWrongSweepSaysWhyAndLeavesNothing() throws IOException {
        Path file = write("blink.yaml", BLINK);
        List<List<String>> mistakes = List.of(
                List.of("clients.*.los=0,1", "unknown key 'los'"),
                List.of("clients.a.duplication=0,0.5,2", "expected a number from 0 to 1, but found '2'"),
                List.of("clients.a.loss=0,1,0,2", "write decimals with a point"),
                List.of("ticks=1..999999999999", "from 1 to 32 values"),
                List.of("ticks=9..1", "must rise"),
                List.of("clients.*.loss=0", "both axes"),
                List.of("seed=1,2", "cannot be an axis"),
                List.of("ticks", "must be KEY=VALUES"));

        for (List<String> mistake : mistakes) {
            Cli cli = Cli.run("sweep", file, "-x", mistake.get(0), "--out", folder.resolve("map.csv"));
            assertThat(cli.exit()).isEqualTo(2);
            assertThat(cli.err()).contains(mistake.get(1));
        }
        assertThat(names(folder)).containsExactly("blink.yaml");
    }

    @Test
    void aFindWorksFromAnotherFolderAndFailsUntilTheFaultIsMended() throws IOException {
        write("game/floor.obj", "v -9e3 -9e3 0\nv 9e3 -9e3 0\nv 0 9e3 0\nf 1 2 3\n");
        write("game/field.level", "meshes: [{file: floor.obj}]");
        Path plain = write("game/plain.yaml", """
                ticks: 9
                level: {include: field.level}
                clients: {a: {}}
                pawns: [{name: rook, client: a, inCombat: true}]
                """);
        Path found = Files.createDirectory(folder.resolve("tests")).resolve("found.yaml");

        Cli hunt = Cli.run(
                "hunt", plain, "--set", "roadieRun.unreplicated=true", "--seconds", 999, "--tries", 50, "--out", found);

        assertThat(hunt.exit()).isOne();
        assertThat(hunt.out()).startsWith("Broke cleanCorrection");
        Cli failing = Cli.run("run", found, "--failures", folder);
        assertThat(failing.exit()).isOne();
        assertThat(failing.out()).contains("the first says: rook was corrected");
        assertThat(Cli.run("run", found, "--set", "roadieRun.unreplicated=false")
                        .exit())
                .isZero();
        assertThat(Cli.run("hunt", plain, "--seconds", 999, "--tries", 2).out()).startsWith("Nothing broke in 2 tries");
        assertThat(names(plain.resolveSibling(""))).containsExactly("field.level", "floor.obj", "plain.yaml");
    }

    @Test
    void progressIsALineNowAndThenInALogAndLeavesNoTraceInATerminal() {
        assertThat(progressOver(25, false).lines()).containsExactly("[10 s] busy", "[20 s] busy");
        assertThat(progressOver(2, true)).isEqualTo("[1 s] busy\r          \r[2 s] busy\r          \r");
    }

    @Test
    void readingARecordingShowsHowFarItHasCome() {
        List<Chunk> chunks = new ArrayList<>();
        var writer = new ChunkWriter(chunks::add);
        for (int tick : List.of(-5, 700)) {
            writer.begin(RecordType.STATE, tick, "server", "rook").end();
            writer.flush();
        }
        var recording = new Recording(RecordJson.MAPPER.createObjectNode(), List.of(), chunks);
        StringWriter err = new StringWriter();
        AtomicLong seconds = new AtomicLong();
        var progress = new Progress(new PrintWriter(err), false, () -> seconds.getAndAdd(10) * 1_000_000_000);

        assertThat(WatchedChunk.showingProgress(recording, progress).find(RecordQuery.ALL))
                .isEqualTo(recording.find(RecordQuery.ALL));
        assertThat(err.toString().lines().map(line -> line.replaceFirst(".*] ", "")))
                .containsExactly("tick -5 of 700", "tick 700 of 700");
    }

    private static String progressOver(int seconds, boolean terminal) {
        StringWriter err = new StringWriter();
        AtomicLong clock = new AtomicLong();
        try (Progress progress = new Progress(new PrintWriter(err), terminal, clock::get)) {
            for (long second = 0; second <= seconds; second++) {
                clock.set(second * 1_000_000_000);
                progress.show(() -> "busy");
            }
        }
        return err.toString();
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, text);
    }

    private static List<String> names(Path of) throws IOException {
        try (Stream<Path> files = Files.list(of)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
