package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickscope.recording.chunk.Row;
import dev.tickscope.server.examples.Examples;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.core.env.Environment;
import tools.jackson.databind.JsonNode;

/** Two instances on one PostgreSQL store. The second reaches it through a cable that tests can pull. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class InstancesTest {
    private static final String ENDLESS = "{\"ticks\": 1000000}";
    private static final Examples EXAMPLES =
            new Examples(List.of("one", "two", "three"), name -> Optional.of("{\"ticks\": 2000}".getBytes(UTF_8)));

    private static Cable cable;
    private static Service a;
    private static Service b;

    private final String id = UUID.randomUUID().toString();
    private final String session = "/sessions/" + id;

    @BeforeAll
    static void startBothAtOnce(@TempDir Path folder) throws IOException {
        String url = Postgres.storeOf(folder);
        URI server = URI.create(url.substring("jdbc:".length()));
        cable = new Cable(server);
        // A JVM has one log, which two starts must not set up at once. The shared service has done so.
        Service.shared();
        System.setProperty(LoggingSystem.SYSTEM_PROPERTY, LoggingSystem.NONE);
        try {
            var second = CompletableFuture.supplyAsync(
                    () -> start(folder, url.replace(server.getAuthority(), cable.authority())));
            a = start(folder, url);
            b = second.join();
        } finally {
            System.clearProperty(LoggingSystem.SYSTEM_PROPERTY);
        }
    }

    private static Service start(Path folder, String url) {
        return new Service(folder, EXAMPLES, Map.of("tickscope.database.url", url, "tickscope.database.lease", "2s"));
    }

    @AfterAll
    static void stop() throws IOException {
        if (b != null) {
            b.close();
            a.close();
            cable.close();
        }
    }

    @Test
    @Order(1)
    void eachExampleIsRecordedOnce() {
        String ended = "tickscope_runs_ended_total{status=\"complete\"}";
        await().until(() -> a.number("select count(*) from examples where recorded") == 3);

        assertThat(b.get("/sessions").items())
                .map(example -> example.get("id").asString() + " "
                        + example.get("status").asString())
                .containsExactly("one complete", "two complete", "three complete");
        assertThat(a.metric(ended) + b.metric(ended)).isEqualTo(3);
    }

    @Test
    void aGameOnOneIsFollowedLiveOnTheOther() throws InterruptedException {
        Game game = Game.join(a, id, "a").send(event(1));
        game.stored(2);
        try (var viewer = new Viewer(b, session).send("{'type':'follow','from':0}")) {
            viewer.until(message -> message.at("/session/lastTick").asInt(0) == 1);
            game.send(event(2));
            viewer.until(message -> message.at("/session/lastTick").asInt(0) == 2);
            b.get(session + "/findings").json();
            game.send("{'type':'event','tick':3,'late':true}").finish();
            viewer.until(message -> message.at("/session/status").asString("").equals("complete"));

            assertThat(viewer.rows).map(Row::tick).containsExactly(1L, 2L, 3L);
            assertThat(b.get(session + "/fields").text()).contains("late");
        }
    }

    @Test
    void aRunIsSeenCancelledAndDeletedFromTheOther() {
        String cancelled = a.start("?pace=realtime", ENDLESS);
        String deleted = a.start("?pace=realtime", ENDLESS);
        assertThat(b.get("/runs").items()).hasSize(2);

        JsonNode ended = b.send("POST", cancelled + "/cancel", "").json();
        assertThat(b.send("DELETE", deleted, "").status()).isEqualTo(204);

        assertThat(ended.get("failure").asString()).isEqualTo("it was cancelled");
        await().until(() -> a.metric("tickscope_runs") == 0);
        assertThat(a.get(cancelled).json()).isEqualTo(ended);
        assertThat(a.get(cancelled + "/records?type=state&peer=server").items())
                .hasSize(ended.get("lastTick").asInt() + 1);
        a.get(deleted).isProblem(404, "there is no session");
    }

    @Test
    void aGameIsToldOfACancelOrDeleteOnTheOther() throws InterruptedException {
        Game game = Game.join(a, id, "a").send(event(1), "bad");
        game.until("error");
        assertThat(b.send("POST", session + "/cancel", "")
                        .json()
                        .get("recordCount")
                        .asInt())
                .isEqualTo(1);
        assertThat(game.until("closed").get("code").asInt()).isEqualTo(4410);

        Game again = Game.join(a, id, "a");
        again.until("opened");
        b.send("DELETE", session, "");
        again.isRefused(4404, "has been deleted");
    }

    @Test
    void aSecondWriterMustGoWhereTheFirstIs() throws InterruptedException {
        Game first = Game.join(a, id, "server");
        first.until("opened");

        Game.join(b, id, "client").isRefused(1013, "live on another instance");

        first.send(event(1)).finish();
        assertThat(ticks(b)).containsExactly(1);
    }

    @Test
    void aLoneWriterTakesItsSessionThereAndBack() throws InterruptedException {
        Game first = Game.join(a, id, "a").send("{'type':'span','tick':1,'id':'s'}");
        first.stored(2);

        Game second = Game.join(b, id, "a");
        assertThat(second.next().get("line").asInt()).isEqualTo(2);
        first.isRefused(4409, "another instance");
        second.send("{'type':'span','tick':2,'id':'t'}").stored(3);
        second.close();
        await().until(() -> a.status(session).equals("interrupted"));
        Game.join(a, id, "a")
                .send("{'type':'span','tick':6,'id':'t','endTick':5}")
                .finish();

        assertThat(b.records(session))
                .map(span -> span.get("id").asString() + span.path("endTick").asString(""))
                .containsExactly("s", "t5");
    }

    @Test
    void whatOneDeletesWhileTheOtherLinksItIsWholeOrAbsent() {
        for (int round = 0; round < 5; round++) {
            String parent = a.record("{\"ticks\": 400}");
            List<JsonNode> records = a.records(parent);
            a.send("PUT", "/assets/old", "same " + round);
            int delay = 4 * round;
            var deleting = CompletableFuture.runAsync(
                    () -> {
                        a.send("DELETE", "/assets/old", "");
                        a.send("DELETE", parent, "");
                    },
                    CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS));
            b.send("PUT", "/assets/new", "same " + round).json();
            Service.Reply fork = b.send("POST", parent + "/forks?wait=true", "{\"tick\": 360}");
            deleting.join();

            assertThat(a.get("/assets/new").text()).isEqualTo("same " + round);
            if (fork.status() != 404) {
                assertThat(a.records("/sessions/" + fork.json().get("id").asString()))
                        .isEqualTo(records);
            }
        }
    }

    @Test
    void anInstanceThatLosesTheDatabaseSaysSoIsGivenUpAndRecovers() throws IOException, InterruptedException {
        String unharmed = a.start("?pace=realtime", ENDLESS);
        String run = b.start("?pace=realtime", ENDLESS);
        Game game = Game.join(b, id, "a").send(event(1));
        game.stored(2);

        cable.pull();
        game.send(event(2)).isRefused(1011, "the connection to the database is lost");
        b.send("POST", "/sessions", "{}").isProblem(503, "the connection to the database is lost");
        b.get("/sessions").isProblem(503, "the connection to the database is lost");
        assertThat(b.health()).isEqualTo("DOWN");
        assertThat(b.metric("tickscope_store_failures_total")).isPositive();
        await().until(() ->
                a.status(session).equals("interrupted") && a.status(run).equals("interrupted"));
        cable.putBack();

        await().until(() -> b.health().equals("UP"));
        Game resumed = Game.join(b, id, "a");
        assertThat(resumed.next().get("line").asInt()).isEqualTo(2);
        resumed.send(event(2)).finish();
        assertThat(ticks(a)).containsExactly(1, 2);
        assertThat(b.status(unharmed)).isEqualTo("live");
        a.send("DELETE", unharmed, "");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aStopAndAStartLeaveTheOthersSessionsLive(@TempDir Path folder) throws InterruptedException {
        String theirs = a.start("?pace=realtime", ENDLESS);
        String importing = a.record("{}");
        a.sql("update sessions set status = 'LIVE', source = 'IMPORT' where '/sessions/' || id = '" + importing + "'");
        Game game = Game.join(b, id, "a");
        game.until("opened");
        game.send(event(1));
        String url = b.component(Environment.class).getRequiredProperty("tickscope.database.url");

        b.close();
        assertThat(game.stored(2).get("tick").asInt()).isEqualTo(1);
        assertThat(game.until("closed").get("code").asInt()).isEqualTo(1001);
        assertThat(a.get(session).json().get("failure").asString()).isEqualTo("the service was stopped");
        b = start(folder, url);

        assertThat(List.of(b.status(theirs), b.status(importing))).containsOnly("live");
    }

    private List<Integer> ticks(Service service) {
        return service.records(session).stream()
                .map(record -> record.get("tick").asInt())
                .toList();
    }

    private static String event(int tick) {
        return "{'type':'event','tick':" + tick + "}";
    }
}
