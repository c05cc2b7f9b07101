package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.server.TickscopeServer;
import dev.tickscope.server.examples.Examples;
import dev.tickscope.simulation.CoverShooter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Writing, running and playing scenarios, with the real game behind the real service. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AuthoringTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final String FIELD = """
            ticks: 30
            tickRate: 200
            level: {boxes: [{min: [-9000, -9000, -20], max: [9000, 9000, 0]}]}
            pawns: [{name: ash, feet: [0, 500, 0]}, {name: rook, inputs: [{tick: 0, move: [-1, 0]}]}]
            expect:
              - {type: state, entity: rook, where: position.x<0}
              - {type: span, where: name=Mantle}
            """;

    private TickscopeServer server;

    @BeforeAll
    void start(@TempDir Path data) {
        server = serve(data);
    }

    private static TickscopeServer serve(Path data) {
        return TickscopeServer.start(0, data, new CoverShooter(), new Examples(List.of(), name -> Optional.empty()));
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Test
    void aPlayedSessionsScenarioGivesTheSameRecords() {
        String id = idOf(post("/games?pawn=rook&latencyMs=30&jitterMs=20&loss=0.3&set=seed=7", FIELD));
        GameClient player = join(id);
        assertThat(player.next().get("peer").asString()).isEqualTo("client1");
        player.send("{'type': 'play'}");
        player.input("{'move': [1, 0.3], 'look': [33.3, -7]}");
        player.watchTicks(130);
        player.send("{'type': 'pause'}");
        int pausedAt = player.nextWhere(state -> !state.path("playing").asBoolean(true))
                .get("lastTick")
                .asInt();
        await().atMost(PATIENCE).until(() -> session(id).get("lastTick").asInt() == pausedAt);
        player.send("{'type': 'play'}");
        player.input("{'press': 'action'}");
        player.input("{'release': 'action'}");
        player.watchTicks(40);
        player.send("{'type': 'stop'}");

        assertThat(player.closeCode()).isEqualTo(1000);
        assertThat(session(id).get("status").asString()).isEqualTo("complete");
        String saved = send("GET", "/sessions/" + id + "/scenario", "").body();
        assertThat(saved).contains("{tick: " + (pausedAt + 1) + ", move: [0, 0]", "press: action", "release: action");
        JsonNode records = records(id);
        assertThat(records.findValuesAsString("outcome")).contains("lost", "acked");
        assertThat(records.findValuesAsString("name")).contains("Evade");
        assertThat(records(idOf(post("/sessions?wait=true", saved)))).isEqualTo(records);
    }

    @Test
    void aGamePausesWhenItsPlayerDropsAndTakesOnePlayerAtATime() {
        String id = idOf(post("/games", FIELD));
        GameClient first = join(id);
        first.next();
        assertThat(join(id).closeCode()).isEqualTo(4409);
        first.send("{'type': 'jump'}");
        assertThat(first.next().get("detail").asString()).startsWith("type must be one of");
        first.input("{'move': [2, 0]}");
        assertThat(first.next().get("detail").asString()).contains("move[0]: expected a number from -1 to 1");
        first.send("{'type': 'play'}");
        first.watchTicks(5);
        first.drop();

        // Nothing is stored this early but by a pause.
        await().atMost(PATIENCE).until(() -> session(id).get("lastTick").asInt(0) >= 5);
        GameClient second = join(id);
        assertThat(second.next().get("playing").asBoolean()).isFalse();
        assertThat(send("DELETE", "/sessions/" + id, "").statusCode()).isEqualTo(204);
        assertThat(second.closeCode()).isEqualTo(1000);
        assertThat(join(id).closeCode()).isEqualTo(4404);
    }

    @Test
    void aGameThatNobodyJoinsEnds(@TempDir Path data) {
        TickscopeServer patient = server;
        System.setProperty("tickscope.play.alone", "1ms");
        try (TickscopeServer impatient = serve(data)) {
            server = impatient;
            String id = idOf(post("/games", FIELD));

            await().atMost(PATIENCE)
                    .until(() -> session(id).get("status").asString().equals("complete"));
            assertThat(session(id).get("lastTick").asInt(-1)).isZero();
            assertThat(send("GET", "/sessions/" + id + "/scenario", "").body()).startsWith("ticks: 1\n");
        } finally {
            System.clearProperty("tickscope.play.alone");
            server = patient;
        }
    }

    @Test
    void aGameThatCannotStartLeavesNoSession() {
        HttpResponse<String> refusal = send("POST", "/games?loss=5", "name: unplayed\n" + FIELD);

        assertThat(refusal.statusCode()).isEqualTo(400);
        assertThat(refusal.body()).contains("loss: expected a number from 0 to 1");
        assertThat(get("/sessions?q=unplayed").get("items")).isEmpty();
    }

    @Test
    void aCancelledRunKeepsWhatItRecordedAndSaysSo() {
        String id = idOf(post("/sessions?pace=realtime&set=ticks=100000", FIELD));
        JsonNode run = await().atMost(PATIENCE)
                .until(() -> get("/runs").at("/items/0"), progress -> progress.hasNonNull("secondsLeft"));
        assertThat(run.get("id").asString()).isEqualTo(id);
        assertThat(run.get("ticks").asInt()).isEqualTo(100_000);

        JsonNode cancelled = post("/sessions/" + id + "/cancel", "");

        assertThat(cancelled.get("status").asString()).isEqualTo("interrupted");
        assertThat(cancelled.get("failure").asString()).isEqualTo("it was cancelled");
        assertThat(get("/sessions/" + id + "/records?type=state&entity=rook&limit=10000")
                        .get("items"))
                .hasSize(cancelled.get("lastTick").asInt() + 1)
                .hasSizeGreaterThanOrEqualTo(run.get("ticksDone").asInt());
        assertThat(get("/runs").get("items")).isEmpty();
        assertThat(send("POST", "/sessions/" + id + "/cancel", "").statusCode()).isEqualTo(409);
    }

    @Test
    void aSessionsExpectationsAreCheckedAgainstItsRecords() {
        JsonNode results = get("/sessions/" + idOf(post("/sessions?wait=true", FIELD)) + "/expectations");

        assertThat(results.findValuesAsString("line")).containsExactly("6", "7");
        assertThat(results.findValuesAsString("passed")).containsExactly("true", "false");
    }

    @Test
    void validationGivesTheLineAndSeesTheUploads() {
        String including = "ticks: 5\r\nlevel: {include: a/my.level}\r\npawns: [{name: rook}]";
        assertThat(post("/scenarios/validate", including).get("error"))
                .hasToString("{\"line\":2,\"message\":\"level.include: there is no file 'a/my.level': put it beside the"
                        + " scenario or, for the service, upload it as an asset\"}");

        send("PUT", "/assets/a/my.level", "\nboxs: []");
        assertThat(post("/scenarios/validate", including).get("error").toString())
                .startsWith("{\"line\":null,\"message\":\"a/my.level, line 2: unknown key 'boxs'");

        send("PUT", "/assets/a/my.level", "boxes: []");
        assertThat(post("/scenarios/validate", including).at("/scenario/pawns")).hasToString("[\"rook\"]");

        assertThat(send("DELETE", "/assets/a/my.level", "").statusCode()).isEqualTo(204);
        assertThat(send("DELETE", "/assets/a/my.level", "").statusCode()).isEqualTo(404);
        assertThat(get("/scenarios/schema").get("required")).hasToString("[\"ticks\"]");
    }

    private GameClient join(String id) {
        return new GameClient(HTTP, URI.create(server.url().toString().replace("http", "ws") + "/ws/v1/games/" + id));
    }

    private JsonNode session(String id) {
        return get("/sessions/" + id);
    }

    private JsonNode records(String id) {
        JsonNode page = get("/sessions/" + id + "/records?limit=10000");
        assertThat(page.get("next").isNull()).isTrue();
        return page.get("items");
    }

    private static String idOf(JsonNode session) {
        return session.get("id").asString();
    }

    private JsonNode get(String route) {
        return json(send("GET", route, ""));
    }

    private JsonNode post(String route, String body) {
        return json(send("POST", route, body));
    }

    private static JsonNode json(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
        return RecordJson.MAPPER.readTree(response.body());
    }

    private HttpResponse<String> send(String method, String route, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url() + "/api/v1" + route))
                .version(HttpClient.Version.HTTP_1_1)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }
}
