package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingCommandsTest {
    private static final Path EXAMPLES = Path.of("../../recordings");
    private static final String MISTAKE = "mistake-roadie-run-unreplicated.yaml";

    @TempDir
    Path folder;

    private Path record(String scenario, String file, String... overrides) {
        List<Object> args = new ArrayList<>(List.of("run", EXAMPLES.resolve(scenario), "--out", folder.resolve(file)));
        args.addAll(List.of("--failures", folder));
        Stream.of(overrides).forEach(override -> args.addAll(List.of("--set", override)));
        Cli run = Cli.run(args.toArray());
        assertThat(folder.resolve(file)).as(run.err()).exists();
        return folder.resolve(file);
    }

    private Path converted(Path file, String name) {
        assertThat(Cli.run("convert", file, folder.resolve(name)).exit()).isZero();
        return folder.resolve(name);
    }

    @Test
    void aRecordingVerifiesAndStaysEqualThroughEveryFormat() {
        Path original = record(MISTAKE, "a.tickrec", "ticks=130");
        Path again = converted(converted(original, "b.JSONL.gz"), "c.tickrec");

        assertThat(Cli.run("verify", original))
                .isEqualTo(new Cli(0, line(original + ": all 130 ticks came out the same"), ""));
        assertThat(Cli.run("verify", again).exit()).isZero();
        assertThat(Cli.run("diff", original, again)).isEqualTo(new Cli(0, line("The recordings are equal."), ""));
    }

    private static String line(String text) {
        return text + System.lineSeparator();
    }

    @Test
    void verifyMakesAForksChangesAgainAndNamesTheFirstDifference() throws IOException {
        Path file = record(MISTAKE, "a.jsonl", "ticks=130");
        String fork = "\"forks\":[{\"tick\":100,\"set\":{\"roadieRun.unreplicated\":false}}]";
        Files.writeString(file, Files.readString(file).replace("\"forks\":[]", fork));
        Cli verify = Cli.run("verify", file);

        assertThat(verify.exit()).isEqualTo(1);
        assertThat(verify.out()).contains("differs at tick 100,", "in the recording and", "in the new run");
    }

    @Test
    void aRecordThatWasTamperedWithIsNamedAndAClaimOfHoursCostsNoWait() throws IOException {
        Path scenario = Files.writeString(folder.resolve("fall.yaml"), "ticks: 5\npawns: [{name: rook}]");
        Path file = record(scenario.toString(), "a.jsonl");
        String text = Files.readString(file);

        Files.writeString(file, text.replaceFirst("(\"tick\":3,.*\"health\":)[\\d.]+", "$17"));
        assertThat(Cli.run("verify", file).out())
                .contains("differs at tick 3, state of rook on server: fields.health is 7 in the recording");

        Files.writeString(
                file,
                text.replace("\"ticks\":5,", "\"ticks\":5000000,")
                        .replace("\"overrides\":[]", "\"overrides\":[\"ticks=5000000\"]"));
        assertThat(Cli.run("verify", file).out()).contains("differs at tick 5,", "only the new run has it");

        Files.writeString(file, text.replace("\"ticks\":5,", "\"ticks\":0,"));
        requireRefusal(Cli.run("verify", file), "it holds no whole tick");

        // Restoring a snapshot makes objects of the classes that it names, so no file may bring one.
        Files.writeString(file, text.replace("\"role\":\"scenario\"", "\"role\":\"snapshot\""));
        requireRefusal(Cli.run("verify", file), "a file's role is 'snapshot'");
    }

    @Test
    void diffExitsWithOneAndSumsUpWhatDiffers() {
        Path on = record(MISTAKE, "on.tickrec", "ticks=130");
        Path off = record(MISTAKE, "off.tickrec", "ticks=130", "roadieRun.unreplicated=false");
        Cli diff = Cli.run("diff", on, off);

        assertThat(diff.exit()).isEqualTo(1);
        assertThat(diff.out())
                .startsWith("First difference: tick ")
                .containsPattern("move RoadieRun +server +0 +1")
                .containsPattern("corrections of cause unreplicated +\\d+ +0");
        assertThat(Cli.run("diff", on, off, "--to", "19").exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tickrec", "a.jsonl"})
    void aFileThatIsCutOffVerifiesAsFarAsItIsWhole(String name) throws IOException {
        Path file = record(MISTAKE, name);
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length - bytes.length / 20));
        Cli verify = Cli.run("verify", file);

        assertThat(verify.err()).contains("the file is cut off");
        assertThat(verify.out()).containsPattern("the first [12]\\d\\d ticks came out the same; .* not checked");
    }

    @Test
    void badInputExitsWithTwoAndLeavesNoFile() throws IOException {
        Path foreign = Files.writeString(folder.resolve("foreign.jsonl"), "{\"type\":\"session\"}\n");
        Path broken = Files.writeString(folder.resolve("broken.jsonl"), "{\"type\":\"session\"}\n7\n");
        Path text = Files.writeString(folder.resolve("text.tickrec"), "{\"type\":\"session\"}\n");
        Path out = folder.resolve("out.tickrec");

        requireRefusal(Cli.run("verify", foreign), "foreign.jsonl: Tickscope did not simulate it");
        requireRefusal(Cli.run("verify", text), "text.tickrec: this is not a .tickrec file");
        requireRefusal(Cli.run("convert", broken, out), "broken.jsonl: line 2");
        requireRefusal(Cli.run("convert", foreign, folder.resolve("out.xml")), "must end in .tickrec");
        requireRefusal(Cli.run("diff", foreign, out), "out.tickrec: no such file");
        requireRefusal(Cli.run("diff", foreign, foreign, "--tolerance", "0,5"), "tolerance is '0,5'");
        assertThat(folder.toFile().list()).hasSize(3);
    }

    private static void requireRefusal(Cli result, String message) {
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}
