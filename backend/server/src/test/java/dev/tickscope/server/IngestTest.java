package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.Row;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.WebSocketHandshakeException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("store")
class IngestTest {
    private final Service service = Service.shared();
    private final String id = UUID.randomUUID().toString();
    private final String route = "/sessions/" + id;

    @Test
    void aHeaderAloneOpensASessionAndANormalCloseIsAnsweredOnceAllIsStored() throws InterruptedException {
        var game =
                new Game(service).send("{'type':'session','name':'mine','units':'m','tags':['a'],'build':7}", event(5));
        JsonNode opened = game.next();
        String session = "/sessions/" + opened.get("id").asString();
        assertThat(opened.get("line").asInt()).isEqualTo(1);
        assertThat(opened.get("writer").asString()).isNotBlank();
        assertThat(game.next()).isEqualTo(json("{'type':'stored','line':2,'tick':5}"));
        assertThat(service.get(session).text()).contains("\"live\"", "\"mine\"", "\"tags\":[\"a\"]");

        String odd = "{'type':'event','tick':-9000000000,'extra':[123456789012345678901234567890,0.1,null,'é😀']}";
        game.send(odd + "\r\n").close(1000);

        assertThat(game.next()).isEqualTo(json("{'type':'stored','line':3,'tick':5}"));
        game.until("closed");
        assertThat(service.get(session).text()).contains("\"complete\"", "\"firstTick\":-9000000000", "\"lastTick\":5");
        assertThat(service.get(session + "/records").items()).containsExactly(json(odd), json(event(5)));
        assertThat(service.get(session + "/export?format=jsonl").text()).contains("\"build\":7");
    }

    @Test
    void eachBadLineGetsItsNumberAndCauseAndTheRestAreKept() throws InterruptedException {
        String deep = "[".repeat(200) + "]".repeat(200);
        var game = Game.join(service, id, "a")
                .send("{'type':'event'", "", "[1]", "{'type':'evnt','tick':1}", "{'type':'event','tick':1.5}")
                .send("{'type':'span','tick':1,'id':'x','extra':" + deep + "}", "{'type':'session'}")
                .send("{'type':'event','tick':2,'name':'" + "x".repeat(4_000_000) + "'}", "[".repeat(9000))
                .send("{'type':'span','tick':3,'id':'x'}");
        Map<Integer, String> errors = new HashMap<>();
        while (errors.size() < 8) {
            JsonNode error = game.until("error");
            errors.put(error.get("line").asInt(), error.get("detail").asString());
        }
        game.finish();

        Map.of(
                        2,
                        "not JSON",
                        4,
                        "an object",
                        5,
                        "'evnt'",
                        6,
                        "whole number",
                        7,
                        "100 deep",
                        8,
                        "second header",
                        9,
                        "longer than",
                        10,
                        "nesting")
                .forEach((line, cause) -> assertThat(errors.get(line)).contains(cause));
        assertThat(service.get(route + "/records").items()).containsExactly(json("{'type':'span','tick':3,'id':'x'}"));
    }

    @Test
    void aWriterResumesAfterItsStoredLinesAndDisplacesItsOldConnection() throws InterruptedException {
        try (var first = Game.join(service, id, "a").send(event(1), "bad")) {
            first.until("error");
        }
        await().until(() -> status().equals("interrupted"));

        var halfDead = Game.join(service, id, "a");
        assertThat(halfDead.next().get("line").asInt()).isEqualTo(3);
        assertThat(status()).isEqualTo("live");
        assertThat(halfDead.send(event(2), "bad").until("error").get("line").asInt())
                .isEqualTo(5);

        var third = Game.join(service, id, "a");
        assertThat(third.next().get("line").asInt()).isEqualTo(5);
        halfDead.isRefused(4409, "resumed writer 'a'");
        third.send(event(3)).finish();

        assertThat(ticks()).containsExactly(1, 2, 3);
        assertThat(status()).isEqualTo("complete");
    }

    @Test
    void writersShareASessionAsTheirOwnPeersAndTheLastToCloseCompletesIt() throws InterruptedException {
        var server = Game.join(service, id, "s").send(event(1));
        server.next();
        var client = new Game(service)
                .send("{'type':'session','session':'" + id + "','writer':'c','peer':'client1','tickRate':60.0}")
                .send("{'type':'move','tick':9000,'id':'m','fields':{'client':1}}", "bad");
        client.until("error");
        server.send("{'type':'move','tick':2,'peer':'client1','id':'m','fields':{'server':2}}")
                .finish();
        assertThat(status()).isEqualTo("live");
        client.finish();

        assertThat(status()).isEqualTo("complete");
        assertThat(service.get(route).json().get("peers"))
                .containsExactlyInAnyOrder(json("'server'"), json("'client1'"));
        assertThat(service.get(route + "/records?peer=client1").items())
                .containsExactly(
                        json("{'type':'move','tick':9000,'id':'m','fields':{'client':1,'server':2},'peer':'client1'}"));
    }

    @Test
    void onlyAWriterThatWasCutOffMayReturnToACompleteSession() throws InterruptedException {
        var stays = Game.join(service, id, "stays");
        stays.next();
        Game.join(service, id, "leaves").close(4000).until("closed");
        stays.finish();

        Game.join(service, id, "stays").isRefused(1008, "is complete");
        Game.join(service, id, "new").isRefused(1008, "is complete");
        Game.join(service, id, "leaves").send(event(4)).finish();
        assertThat(ticks()).containsExactly(4);
    }

    @Test
    void aHeaderThatCannotBeHonouredSaysWhy() throws InterruptedException {
        var first = Game.join(service, id, "a");
        first.next();
        String simulated = service.record("{}").substring("/sessions/".length());

        new Game(service).send(event(1)).isRefused(1008, "begins with a header");
        new Game(service).send("{'type':'session','tags':[' ']}").isRefused(1008, "tag is empty");
        Game.join(service, "a/b", "a").isRefused(1008, "letters, digits");
        Game.join(service, simulated, "a").isRefused(1008, "was simulated");
        new Game(service)
                .send("{'type':'session','session':'" + id + "','writer':'a','units':'m'}")
                .isRefused(1008, "units is \"m\"", "has cm");
        assertThatThrownBy(() -> new Game(service, "http://elsewhere.example"))
                .hasCauseInstanceOf(WebSocketHandshakeException.class);
        first.finish();
    }

    @Test
    void deletingASessionSendsItsWritersAwayAndFreesItsId() throws InterruptedException {
        var game = Game.join(service, id, "a").send(event(1));
        game.next();

        service.send("DELETE", route, "");

        game.isRefused(4404, "deleted");
        Game.join(service, id, "a").send(event(2)).finish();
        assertThat(ticks()).containsExactly(2);
    }

    @Test
    void aBlankNameIsNoneAndARecordThatCouldNotBeShownIsABadLine() throws InterruptedException {
        var game = new Game(service)
                .send("{'type':'session','name':'','session':'" + id + "'}")
                .send("{'type':'state','tick':1,'position':{'x':1,'y':2}}", event(2));

        assertThat(game.until("error").get("detail").asString()).contains("'position'", "two or three numbers");
        game.finish();
        assertThat(service.get(route).json().get("name").asString()).isEqualTo("untitled");
        assertThat(ticks()).containsExactly(2);
    }

    @Test
    void cancellingKeepsWhatHasComeAndSendsTheWritersAway() throws InterruptedException {
        var game = Game.join(service, id, "a").send(event(1), "bad");
        game.until("error");

        assertThat(service.send("POST", route + "/cancel", "").text()).contains("\"interrupted\"", "it was cancelled");

        assertThat(game.until("closed").get("code").asInt()).isEqualTo(4410);
        assertThat(ticks()).containsExactly(1);
    }

    @Test
    void aCommitThatFailsLeavesNothingOfItselfAndTheWriterResumesBeforeIt() throws InterruptedException {
        var game = Game.join(service, id, "a").send(event(1));
        game.stored(2);
        // The writer's progress is the last of a commit, after its chunks.
        service.sql(
                "alter table ingest_writers add constraint no_room check (session_id <> '" + id + "' or lines < 3)");

        game.send(event(2)).isRefused(1011, "could not store");

        service.sql("alter table ingest_writers drop constraint no_room");
        assertThat(status()).isEqualTo("interrupted");
        assertThat(ticks()).containsExactly(1);
        var again = Game.join(service, id, "a");
        assertThat(again.next().get("line").asInt()).isEqualTo(2);
        again.send(event(2)).finish();
        assertThat(ticks()).containsExactly(1, 2);
    }

    @Test
    void aSessionKeepsTheMeshesThatItNamesWhetherTheyWereUploadedBeforeOrAfter() throws InterruptedException {
        String mesh = "{'type':'shape','tick':0,'shape':'mesh','asset':'" + id + "%s'}";
        service.send("PUT", "/assets/" + id + "a.obj", "before");
        Game.join(service, id, "a")
                .send(mesh.formatted("a.obj"), mesh.formatted("b.obj"))
                .finish();
        for (String name : List.of("a.obj", "b.obj")) {
            service.send("PUT", "/assets/" + id + name, "after");
            service.send("DELETE", "/assets/" + id + name, "");
        }

        JsonNode copy = service.send(service.request("/api/v1/imports?format=tickrec")
                        .POST(BodyPublishers.ofByteArray(
                                service.download(route + "/export").body())))
                .json();
        String assets = "/sessions/" + copy.get("id").asString() + "/assets/" + id;
        assertThat(service.get(assets + "a.obj").text()).isEqualTo("before");
        assertThat(service.get(assets + "b.obj").text()).isEqualTo("after");
    }

    @Test
    void aViewerFollowsAndFindingsAreWorkedOut() throws InterruptedException {
        var game = Game.join(service, id, "a");
        game.next();
        try (var viewer = new Viewer(service, route).send("{'type':'follow','from':0}")) {
            game.send("{'type':'event','tick':8,'entity':'e','name':'correction','fields':{'error':80}}");
            viewer.until(message -> message.path("session").path("lastTick").asInt(0) == 8 && !viewer.rows.isEmpty());
            assertThat(viewer.rows).extracting(Row::tick).containsExactly(8L);
        }
        game.finish();
        assertThat(service.get(route + "/findings").text()).contains("\"correction\"");
    }

    private String status() {
        return service.get(route).json().get("status").asString();
    }

    private List<Integer> ticks() {
        return service.get(route + "/records").items().stream()
                .map(record -> record.get("tick").asInt())
                .toList();
    }

    private static String event(int tick) {
        return "{'type':'event','tick':" + tick + "}";
    }

    private static JsonNode json(String text) {
        return RecordJson.MAPPER.readTree(text.replace('\'', '"'));
    }
}
