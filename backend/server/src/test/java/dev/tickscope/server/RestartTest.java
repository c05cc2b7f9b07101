package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.server.examples.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class RestartTest {
    private static final Map<String, String> FILES = Map.of(
            "first.yaml", "{\"file\": \"hall.obj\"}",
            "second.yaml", "{}",
            "third.yaml", "{}",
            "hall.obj", "hall");
    private static final Examples EXAMPLES = new Examples(
            List.of("first", "second", "third"),
            name -> Optional.ofNullable(FILES.get(name)).map(text -> text.getBytes(UTF_8)));

    @TempDir
    Path temp;

    @Test
    @Tag("store")
    void sessionsSurviveAStopAndLiveOnesAreInterrupted() throws InterruptedException {
        Path folder = temp.resolve("my data; 100%3B");
        String finished;
        String live;
        String halfImported;
        String halfRestored;
        JsonNode firstPage;
        try (var service = new Service(folder, Service.NO_EXAMPLES)) {
            finished = service.record("{\"sparse\": true}");
            firstPage = service.get(finished + "/records?limit=400").json();
            live = service.start("?pace=realtime", "{\"ticks\": 1000000}");
            await().until(() -> service.get(live).json().hasNonNull("lastTick"));
            Game.join(service, "theirs", "a")
                    .send("{'type':'span','tick':1,'id':'s'}", "bad")
                    .until("error");
            halfImported = service.send("POST", "/imports?format=csv", "tick,id,x,y\n1,a,2,3\n")
                    .json()
                    .get("id")
                    .asString();
            service.sql("update sessions set status = 'LIVE' where id = '" + halfImported + "'");
            halfRestored = service.record("{}");
            service.sql("update sessions set status = 'LIVE', source = 'RESTORE' where '/sessions/' || id = '"
                    + halfRestored + "'");
        }
        assertThat(Files.exists(folder.resolve("tickscope.mv.db"))).isEqualTo(!Postgres.IS_THE_STORE);

        try (var service = new Service(folder, Service.NO_EXAMPLES)) {
            JsonNode session = service.get(finished).json();
            assertThat(session.get("status").asString()).isEqualTo("complete");
            assertThat(service.get(finished + "/records?limit=400").json()).isEqualTo(firstPage);
            assertThat(service.get(finished + "/records?cursor="
                                    + firstPage.get("next").asString())
                            .items())
                    .hasSize(session.get("recordCount").asInt() - 400);

            JsonNode cut = service.get(live).json();
            assertThat(cut.get("status").asString()).isEqualTo("interrupted");
            assertThat(service.get(live + "/records?type=state&peer=server").items())
                    .hasSize(cut.get("lastTick").asInt() + 1);

            assertThat(service.get("/sessions/" + halfImported).text()).contains("\"interrupted\"");
            assertThat(service.get("/sessions/" + halfImported + "/records").items())
                    .hasSize(1);

            service.get(halfRestored).isProblem(404, "no session");
            assertThat(service.get("/sessions/theirs").text()).contains("\"interrupted\"");
            Game game = Game.join(service, "theirs", "a");
            assertThat(game.next().get("line").asInt()).isEqualTo(3);
            game.send("{'type':'span','tick':6,'id':'s','endTick':5}").finish();
            assertThat(service.get("/sessions/theirs/records").items())
                    .map(JsonNode::toString)
                    .containsExactly("{\"type\":\"span\",\"tick\":1,\"id\":\"s\",\"endTick\":5}");
        }
    }

    @Test
    void examplesAreRecordedOnceAndTheFirstIsThereAtOnce() {
        try (var service = new Service(temp, EXAMPLES)) {
            assertThat(service.get("/sessions/first").text()).contains("\"complete\"", "\"tags\":[\"example\"]");
            await().until(() -> service.get("/sessions/third").text().contains("\"complete\""));
            assertThat(ids(service)).containsExactly("first", "second", "third");
            assertThat(service.get("/assets").text()).contains("hall.obj");
            service.send("DELETE", "/sessions/first", "");
        }
        try (var service = new Service(temp, EXAMPLES)) {
            assertThat(ids(service)).containsExactly("second", "third");
        }
    }

    @Test
    void aViewerThatHasStoppedReadingDoesNotHoldUpAStop() throws InterruptedException {
        var service = new Service(temp, Service.NO_EXAMPLES);
        String session = service.record("{\"ticks\": 600, \"noise\": 30000}");
        try (var viewer = new Viewer(service, session)) {
            viewer.send("{'type':'follow','from':0}")
                    .send("{'type':'range','request':1,'from':0,'to':0,'types':[]}")
                    .until("done");

            assertThat(CompletableFuture.runAsync(service::close)).succeedsWithin(Duration.ofMinutes(1));
        }
    }

    @Test
    void aBusyPortIsNamed() {
        int busy = Service.shared().url().getPort();

        assertThatThrownBy(() -> TickscopeServer.start(busy, temp, new FakeSimulator(), Service.NO_EXAMPLES))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("cannot listen on port " + busy);
    }

    @Test
    void aDamagedDatabaseIsNamedAndLeftAlone() throws IOException {
        assumeFalse(Postgres.IS_THE_STORE);
        String damage = "not a database ".repeat(1000);
        Path file = Files.writeString(temp.resolve("tickscope.mv.db"), damage);

        assertThatThrownBy(() -> new Service(temp, Service.NO_EXAMPLES))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("cannot open the database in " + temp);
        assertThat(file).hasContent(damage);
    }

    private static List<String> ids(Service service) {
        return service.get("/sessions").items().stream()
                .map(session -> session.get("id").asString())
                .toList();
    }
}
