package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Writing, running and playing scenarios, with the real game behind the real service. */
class AuthoringTest {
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

    private final GameService service = GameService.shared();

    @Test
    void aPlayedSessionsScenarioGivesTheSameRecords() {
        String id = idOf(service.post("/games?pawn=rook&latencyMs=30&jitterMs=20&loss=0.3&set=seed=7", FIELD));
        GameClient player = service.join(id);
        assertThat(player.next().get("peer").asString()).isEqualTo("client1");
        player.send("{'type': 'play'}");
        player.input("{'move': [1, 0.3], 'look': [33.3, -7]}");
        player.watchTicks(130);
        player.send("{'type': 'pause'}");
        int pausedAt = player.nextWhere(state -> !state.path("playing").asBoolean(true))
                .get("lastTick")
                .asInt();
        await().atMost(PATIENCE).until(() -> service.session(id).get("lastTick").asInt() == pausedAt);
        player.send("{'type': 'play'}");
        player.input("{'press': 'action'}");
        player.input("{'release': 'action'}");
        player.watchTicks(40);
        player.send("{'type': 'stop'}");

        assertThat(player.closeCode()).isEqualTo(1000);
        assertThat(service.session(id).get("status").asString()).isEqualTo("complete");
        String saved = service.send("GET", "/sessions/" + id + "/scenario", "").body();
        assertThat(saved).contains("{tick: " + (pausedAt + 1) + ", move: [0, 0]", "press: action", "release: action");
        JsonNode records = records(id);
        assertThat(records.findValuesAsString("outcome")).contains("lost", "acked");
        assertThat(records.findValuesAsString("name")).contains("Evade");
        assertThat(records(idOf(service.post("/sessions?wait=true", saved)))).isEqualTo(records);
    }

    @Test
    void aGamePausesWhenItsPlayerDropsAndTakesOnePlayerAtATime() {
        String id = idOf(service.post("/games", FIELD));
        GameClient first = service.join(id);
        first.next();
        assertThat(service.join(id).closeCode()).isEqualTo(4409);
        first.send("{'type': 'jump'}");
        assertThat(first.next().get("detail").asString()).startsWith("type must be one of");
        first.input("{'move': [2, 0]}");
        assertThat(first.next().get("detail").asString()).contains("move[0]: expected a number from -1 to 1");
        first.send("{'type': 'play'}");
        first.watchTicks(5);
        first.drop();

        // Nothing is stored this early but by a pause.
        await().atMost(PATIENCE).until(() -> service.session(id).get("lastTick").asInt(0) >= 5);
        GameClient second = service.join(id);
        assertThat(second.next().get("playing").asBoolean()).isFalse();
        assertThat(service.send("DELETE", "/sessions/" + id, "").statusCode()).isEqualTo(204);
        assertThat(second.closeCode()).isEqualTo(1000);
        assertThat(service.join(id).closeCode()).isEqualTo(4404);
    }

    @Test
    void aGameThatNobodyJoinsEnds(@TempDir Path data) {
        System.setProperty("tickscope.play.alone", "1ms");
        try (var impatient = new GameService(data)) {
            String id = idOf(impatient.post("/games", FIELD));

            await().atMost(PATIENCE)
                    .until(() -> impatient.session(id).get("status").asString().equals("complete"));
            assertThat(impatient.session(id).get("lastTick").asInt(-1)).isZero();
            assertThat(impatient
                            .send("GET", "/sessions/" + id + "/scenario", "")
                            .body())
                    .startsWith("ticks: 1\n");
        } finally {
            System.clearProperty("tickscope.play.alone");
        }
    }

    @Test
    void aGameThatCannotStartLeavesNoSession() {
        HttpResponse<String> refusal = service.send("POST", "/games?loss=5", "name: unplayed\n" + FIELD);

        assertThat(refusal.statusCode()).isEqualTo(400);
        assertThat(refusal.body()).contains("loss: expected a number from 0 to 1");
        assertThat(service.get("/sessions?q=unplayed").get("items")).isEmpty();
    }

    @Test
    void aCancelledRunKeepsWhatItRecordedAndSaysSo() {
        String id = idOf(service.post("/sessions?pace=realtime&set=ticks=100000", FIELD));
        JsonNode run = await().atMost(PATIENCE)
                .until(() -> service.get("/runs").at("/items/0"), progress -> progress.hasNonNull("secondsLeft"));
        assertThat(run.get("id").asString()).isEqualTo(id);
        assertThat(run.get("ticks").asInt()).isEqualTo(100_000);

        JsonNode cancelled = service.post("/sessions/" + id + "/cancel", "");

        assertThat(cancelled.get("status").asString()).isEqualTo("interrupted");
        assertThat(cancelled.get("failure").asString()).isEqualTo("it was cancelled");
        assertThat(service.get("/sessions/" + id + "/records?type=state&entity=rook&limit=10000")
                        .get("items"))
                .hasSize(cancelled.get("lastTick").asInt() + 1)
                .hasSizeGreaterThanOrEqualTo(run.get("ticksDone").asInt());
        assertThat(service.get("/runs").get("items")).isEmpty();
        assertThat(service.send("POST", "/sessions/" + id + "/cancel", "").statusCode())
                .isEqualTo(409);
    }

    @Test
    void aSessionsExpectationsAreCheckedAgainstItsRecords() {
        JsonNode results =
                service.get("/sessions/" + idOf(service.post("/sessions?wait=true", FIELD)) + "/expectations");

        assertThat(results.findValuesAsString("line")).containsExactly("6", "7");
        assertThat(results.findValuesAsString("passed")).containsExactly("true", "false");
    }

    @Test
    void validationGivesTheLineAndSeesTheUploads() {
        String including = "ticks: 5\r\nlevel: {include: a/my.level}\r\npawns: [{name: rook}]";
        assertThat(service.post("/scenarios/validate", including).get("error"))
                .hasToString("{\"line\":2,\"message\":\"level.include: there is no file 'a/my.level': put it beside the"
                        + " scenario or, for the service, upload it as an asset\"}");

        service.send("PUT", "/assets/a/my.level", "\nboxs: []");
        assertThat(service.post("/scenarios/validate", including).get("error").toString())
                .startsWith("{\"line\":null,\"message\":\"a/my.level, line 2: unknown key 'boxs'");

        service.send("PUT", "/assets/a/my.level", "boxes: []");
        assertThat(service.post("/scenarios/validate", including).at("/scenario/pawns"))
                .hasToString("[\"rook\"]");

        assertThat(service.send("DELETE", "/assets/a/my.level", "").statusCode())
                .isEqualTo(204);
        assertThat(service.send("DELETE", "/assets/a/my.level", "").statusCode())
                .isEqualTo(404);
        assertThat(service.get("/scenarios/schema").get("required")).hasToString("[\"ticks\"]");
    }

    private JsonNode records(String id) {
        JsonNode page = service.get("/sessions/" + id + "/records?limit=10000");
        assertThat(page.get("next").isNull()).isTrue();
        return page.get("items");
    }

    private static String idOf(JsonNode session) {
        return session.get("id").asString();
    }
}
