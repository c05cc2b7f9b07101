package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.query.RecordQuery;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.ContentDisposition;
import tools.jackson.databind.JsonNode;

@Tag("store")
class ForksTest {
    private static final String SCENARIO = "{\"name\":\"run\",\"ticks\":900,\"sparse\":true}";

    private final Service service = Service.shared();

    private Service.Reply fork(String parent, String changes) {
        return service.send("POST", parent + "/forks?wait=true", changes.replace('\'', '"'));
    }

    private String forked(String parent, String changes) {
        return route(fork(parent, changes));
    }

    private static String route(Service.Reply created) {
        return "/sessions/" + created.json().get("id").asString();
    }

    private JsonNode diff(String left, String right) {
        return service.get(left + "/diff/" + right.substring("/sessions/".length()))
                .json();
    }

    private byte[] export(String session, String format) {
        return service.download(session + "/export?format=" + format).body();
    }

    private Service.Reply take(String format, byte[] file) {
        return service.send(
                service.request("/api/v1/imports?format=" + format).POST(HttpRequest.BodyPublishers.ofByteArray(file)));
    }

    @Test
    void aForkStartsFromASnapshotShowsItsParentAndOutlivesIt() {
        String parent = service.record(SCENARIO);
        String twin = service.record(SCENARIO);
        JsonNode fork = fork(parent, "{'tick':750,'set':{'colour':'red'}}").json();
        String route = "/sessions/" + fork.get("id").asString();
        service.send("DELETE", parent, "");

        // Snapshots are 600 ticks apart, and chunks 120.
        assertThat(FakeSimulator.lastResumed).containsExactly(600, 720);
        assertThat("/sessions/" + fork.get("parent").asString()).isEqualTo(parent);
        assertThat(fork.get("name").asString()).isEqualTo("run, forked at 750");
        assertThat(fork.at("/forks/0/set/colour").asString()).isEqualTo("red");
        assertThat(fork.get("recordCount")).isEqualTo(service.get(twin).json().get("recordCount"));
        assertThat(diff(twin, route).get("equal").asBoolean()).isTrue();

        String grandchild = forked(route, "{'tick':610}");
        assertThat(FakeSimulator.lastResumed).containsExactly(600, 600);
        assertThat(service.get(grandchild).json().get("forks")).hasSize(2);
        for (int tick : List.of(0, 125, 555, 599, 600, 619, 621, 719, 720, 725, 899)) {
            assertThat(service.get(grandchild + "/ticks/" + tick).items())
                    .as("tick %d", tick)
                    .containsExactlyInAnyOrderElementsOf(
                            service.get(twin + "/ticks/" + tick).items());
        }
    }

    @Test
    void whatTheParentLearnedAfterTheForksTickStaysOutOfTheFork() {
        String parent = service.record(SCENARIO);
        String fork = forked(parent, "{'tick':260,'set':{'quiet':true}}");
        JsonNode diff = diff(parent, fork);

        // The span and the bullet of tick 200 end on tick 270, and those of tick 250 on tick 320.
        assertThat(service.get(fork + "/ticks/899").items())
                .map(record -> record.path("id").asString(record.path("entity").asString("")))
                .contains("evade200", "evade250", "bullet200", "bullet250", "door")
                .doesNotContain("evade150", "bullet150");
        assertThat(diff.at("/first/tick").asInt()).isEqualTo(270);
        assertThat(diff.at("/summary/moves/0").toString())
                .isEqualTo("{\"peer\":\"server\",\"name\":\"Evade\",\"outcome\":null,\"left\":18,\"right\":6}");
    }

    @Test
    void aForksRunReadsItsPastAsItWasKnownThenWithoutTheParent() {
        String parent = service.record(SCENARIO);
        forked(parent, "{'tick':260}");
        service.send("DELETE", parent, "");

        // It records from tick 240. Each span lasts 70 ticks.
        assertThat(FakeSimulator.lastEarlier.find(RecordQuery.of(RecordType.SPAN, "name=Evade", "tick>=150")))
                .map(span -> span.path("id").asString() + " to "
                        + span.path("endTick").asString("open"))
                .containsExactly("evade150 to 220", "evade200 to open");
    }

    @Test
    void aForkThatCannotBeMadeSaysWhyAndLeavesNothing() {
        String parent = service.record(SCENARIO);
        String foreign =
                route(take("jsonl", "{\"type\":\"session\"}\n{\"type\":\"event\",\"tick\":0}".getBytes(UTF_8)));
        JsonNode before = service.get("/sessions?limit=1").json().at("/items/0/id");

        fork(parent, "{'tick':901}").isProblem(400, "tick 901 is out of range", "ticks 0 to 899");
        fork(parent, "{'tick':-1}").isProblem(400, "out of range");
        fork(parent, "{'tick':1,'sett':{}}").isProblem(400, "unknown key 'sett'");
        fork(foreign, "{'tick':0}").isProblem(400, "cannot be forked", "did not simulate it");
        fork("/sessions/none", "{'tick':0}").isProblem(404, "none");
        assertThat(service.get("/sessions?limit=1").json().at("/items/0/id")).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tickrec", "jsonl"})
    void anImportOfOursKeepsItsLabelsAndCanBeForkedAndProbed(String format) {
        service.send("PUT", "/assets/carried.obj", "walls");
        String original =
                forked(service.record("{\"ticks\":700,\"sparse\":true,\"file\":\"carried.obj\"}"), "{'tick':10}");
        service.send("DELETE", "/assets/carried.obj", "");
        service.send("POST", original + "/notes", "{\"tick\":5,\"text\":\"look\"}")
                .json();
        Service.Reply imported = take(format, export(original, format));
        String copy = route(imported);

        for (String key : List.of("name", "tags", "parent", "forks", "lastTick", "recordCount", "status", "peers")) {
            assertThat(imported.json().get(key))
                    .as(key)
                    .isEqualTo(service.get(original).json().get(key));
        }
        assertThat(service.get(copy + "/notes").items().get(0).get("text").asString())
                .isEqualTo("look");
        assertThat(service.get(copy + "/assets/level.ply").text()).isEqualTo("WALLS");
        assertThat(service.send("POST", copy + "/ticks/5/checks", "[{\"shape\":\"line\"}]")
                        .text())
                .contains("WALLS");
        assertThat(diff(original, copy).get("equal").asBoolean()).isTrue();
        assertThat(diff(original, forked(copy, "{'tick':660,'set':{'quiet':true}}"))
                        .at("/first/tick")
                        .asInt())
                .isEqualTo(670);
    }

    @Test
    void aRecordingByOtherRulesOpensAndAForkSaysWhatNoLongerMatches() {
        String text =
                new String(export(service.record("{\"ticks\":20}"), "jsonl"), UTF_8).replace("unversioned", "old");
        String stillTrue = route(take("jsonl", text.getBytes(UTF_8)));
        String outdated = route(take("jsonl", text.replace("[0.7,", "[0.75,").getBytes(UTF_8)));

        assertThat(fork(stillTrue, "{'tick':5}").status()).isEqualTo(201);
        assertThat(service.get(outdated + "/ticks/7").items()).isNotEmpty();
        fork(outdated, "{'tick':5}")
                .isProblem(409, "other rules: version old", "tick 6, state of rook on client1", "position.x is 0.75");
    }

    @Test
    void anImportIsStoredWholeOrNotAtAllUnlessItIsOnlyCutOff() {
        byte[] file = export(service.record(SCENARIO), "tickrec");
        JsonNode cut = take("tickrec", Arrays.copyOf(file, file.length / 2)).json();

        assertThat(cut.get("status").asString()).isEqualTo("interrupted");
        assertThat(cut.get("failure").asString()).contains("cut off", "up to tick " + cut.get("lastTick"));

        take("jsonl", "{\"type\":\"session\"}\n\n{\"type\":\"event\"}\n".getBytes(UTF_8))
                .isProblem(400, "line 3", "'tick'");
        take("jsonl", "{\"type\":\"session\",\"notes\":[7]}\n".getBytes(UTF_8)).isProblem(400, "notes[0]");
        take("xml", file).isProblem(400, "format is 'xml'");
        assertThat(service.get("/sessions?limit=1").json().at("/items/0/id")).isEqualTo(cut.get("id"));
    }

    @Test
    void aSessionsNameStaysTextInTheDownloadsHeader() {
        String session = service.record("{\"ticks\":1,\"name\":\"../é\\\"; x\\r\\nSet-Cookie: a\"}");
        var headers = service.download(session + "/export").headers();

        assertThat(headers.firstValue("Set-Cookie")).isEmpty();
        assertThat(ContentDisposition.parse(
                                headers.firstValue("Content-Disposition").orElseThrow())
                        .getFilename())
                .isEqualTo("_._é_; x__Set-Cookie_ a.tickrec");
    }
}
