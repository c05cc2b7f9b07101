package dev.tickscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.simulation.CoverShooter;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ServeCommandTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Between them they need every kind of file that is bundled. */
    private static final List<String> EXAMPLES = List.of("first-look", "evade", "found-cover", "mantle", "own-rig");

    private final List<Process> started = new ArrayList<>();
    private String url = "";

    @TempDir
    Path temp;

    @AfterEach
    void stopProcesses() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void aKilledServiceKeepsAllThatItHadAnnounced() throws IOException {
        Files.writeString(temp.resolve("application.properties"), "server.servlet.context-path=/another-project");
        Process first = serve();
        assertThat(json("/sessions").at("/items/0/id").asString()).isEqualTo("first-look");
        assertThat(get("/sessions/first-look?tick=5")).contains("<script").isEqualTo(get("/"));
        assertThat(execute("--port", "0", "--data", temp.resolve("a; b").toString()))
                .singleElement()
                .asString()
                .startsWith("tickscope: another Tickscope is using the data folder");

        String live = "/sessions/" + startEndlessRun();
        long announced =
                await().atMost(PATIENCE).until(() -> json(live).get("lastTick").asLong(0), tick -> tick > 0);
        first.destroyForcibly().onExit().join();
        serve();

        JsonNode session = json(live);
        assertThat(session.get("status").asString()).isEqualTo("interrupted");
        assertThat(session.get("lastTick").asLong()).isGreaterThanOrEqualTo(announced);
        assertThat(json(live + "/records?type=state&peer=server&limit=10000").get("items"))
                .hasSize(session.get("lastTick").asInt() + 1);
        assertEveryExampleGetsRecorded();
    }

    /** The kill may have come between them, or in the middle of one. */
    private void assertEveryExampleGetsRecorded() {
        await().atMost(PATIENCE)
                .until(() -> json("/sessions?limit=1000")
                        .get("items")
                        .valueStream()
                        .filter(session -> session.get("status").asString().equals("complete"))
                        .map(session -> session.get("id").asString())
                        .toList()
                        .equals(EXAMPLES));
    }

    @Test
    void everyExampleIsBundledWithTheFirstLookFirst() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../../recordings"))) {
            List<String> scenarios = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".yaml") && !name.equals("reference-match.yaml"))
                    .filter(name -> !name.endsWith(".found.yaml"))
                    .map(name -> name.replace(".yaml", ""))
                    .toList();

            assertThat(BundledExamples.find(List.of()).names())
                    .startsWith("first-look")
                    .containsExactlyInAnyOrderElementsOf(scenarios);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --prot 1         | Unknown options: '--prot'
            --port many      | 'many' is not an int
            serve --port -1  | from 0 to 65535
            srve             | 'srve'
            --data pom.xml   | pom.xml is a file
            --examples nope  | there is no example 'nope'
            """)
    void wrongUsageExitsWithTwo(String args, String message) {
        assertThat(execute(args.split(" ", -1))).first().asString().contains(message);
    }

    /** Gives the lines of the error. */
    private static List<String> execute(String... args) {
        var err = new StringWriter();
        assertThat(TickscopeCommand.execute(
                        new CoverShooter(), new PrintWriter(new StringWriter()), new PrintWriter(err), args))
                .isEqualTo(2);
        return err.toString().lines().toList();
    }

    private Process serve() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        Main.class.getName(),
                        "--port",
                        "0",
                        "--data",
                        "a; b",
                        "--examples",
                        String.join(",", EXAMPLES))
                .directory(temp.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = command.start();
        started.add(process);
        BufferedReader out = process.inputReader(UTF_8);
        String line = out.readLine();
        assertThat(line).matches("Tickscope is at http://127\\.0\\.0\\.1:\\d+");
        assertThat(out.readLine())
                .isEqualTo("Its data is in " + temp.toRealPath().resolve("a; b"));
        url = line.substring(line.indexOf("http"));
        return process;
    }

    private String startEndlessRun() {
        String scenario = """
                ticks: 100000
                level: {boxes: [{name: floor, min: [-500, -500, -20], max: [500, 500, 0]}]}
                pawns: [{name: rook, feet: [0, 0, 0]}]
                """;
        String session = send(HttpRequest.newBuilder(URI.create(url + "/api/v1/sessions?pace=realtime"))
                .POST(HttpRequest.BodyPublishers.ofString(scenario)));
        return RecordJson.MAPPER.readTree(session).get("id").asString();
    }

    private JsonNode json(String route) {
        return RecordJson.MAPPER.readTree(get("/api/v1" + route));
    }

    private String get(String path) {
        return send(HttpRequest.newBuilder(URI.create(url + path)));
    }

    private static String send(HttpRequest.Builder request) {
        HttpResponse<String> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
        return response.body();
    }
}
