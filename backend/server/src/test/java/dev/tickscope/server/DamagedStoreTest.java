package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.server.store.ChunkStore;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcUtils;
import tools.jackson.databind.JsonNode;

/** Each test damages the states of ticks 120 to 239, of 300, so that its own read is the one that finds out. */
class DamagedStoreTest {
    private static final String MISSING = "[{\"firstTick\":120,\"lastTick\":239}]";
    private static final int POOL_SIZE = 10;
    private static final String STATES = "/records?type=state&peer=server";
    private static final List<Integer> OTHER_TICKS = IntStream.range(0, 300)
            .filter(tick -> tick < 120 || tick > 239)
            .boxed()
            .toList();

    private final Service service = Service.shared();
    private final String session = service.record("{}");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/records",
                "/records/count",
                "/ticks/150",
                "/matches?where=position.x=15",
                "/heat?cell=100",
                "/series?type=state&entity=rook&path=position.x",
                "/export?format=jsonl",
                "/export?format=csv"
            })
    void theFirstReadThatMeetsTheDamageIsAnsweredAndNamesItsTicks(String route) {
        damageStates(session);

        HttpResponse<byte[]> reply = service.download(session + route);

        assertThat(reply.statusCode()).as(new String(reply.body(), UTF_8)).isEqualTo(200);
        assertThat(reply.headers().firstValue("Tickscope-Missing-Ticks")).hasValue("120 to 239");
        assertLacksOnlyTheDamage(session);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'type':'range','request':1,'from':0,'to':299}", "{'type':'follow','from':0}"})
    void aViewerGetsTheRestAndIsToldWhatIsMissing(String request) throws InterruptedException {
        damageStates(session);
        try (var viewer = new Viewer(service, session)) {
            viewer.send(request)
                    .until(message ->
                            message.at("/session/missingTicks").toString().equals(MISSING));
            JsonNode done = viewer.send("{'type':'range','request':2,'from':0,'to':299}")
                    .until(message -> message.path("request").asInt(0) == 2);

            assertThat(done.get("chunks")).map(JsonNode::asLong).hasSameElementsAs(viewer.chunkIds);
            assertThat(viewer.rows)
                    .filteredOn(row -> row.record().has("position"))
                    .map(row -> (int) row.tick())
                    .hasSameElementsAs(OTHER_TICKS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tickrec", "jsonl"})
    void anExportStillSaysWhatItLacks(String format) {
        damageStates(session);
        assertLacksOnlyTheDamage(imported(
                format, service.download(session + "/export?format=" + format).body()));
    }

    @Test
    void aDamagedFileOpensWithoutThoseTicks() {
        byte[] file = service.download(session + "/export").body();
        byte[] chunk = service.component(ChunkStore.class).bytes(statesAt(session, 120));
        file[new String(file, ISO_8859_1).indexOf(new String(chunk, ISO_8859_1)) + chunk.length / 2] ^= 1;

        String copy = imported("tickrec", file);

        assertLacksOnlyTheDamage(copy);
        assertThat(service.get(copy).text()).contains("\"interrupted\"", "the chunk of ticks 120 to 239");
    }

    @Test
    void aForkSharesTheDamageAndNoneIsMadeAfterIt() {
        String fork = routeOf(service.send("POST", session + "/forks?wait=true", "{\"tick\":250}"));
        damageStates(session);

        assertLacksOnlyTheDamage(fork);
        service.send("POST", session + "/forks", "{\"tick\":250}").isProblem(409, "damaged at ticks 120 to 239");
        String earlier = routeOf(service.send("POST", session + "/forks?wait=true", "{\"tick\":100}"));
        assertThat(service.get(earlier + STATES).items()).hasSize(300);
    }

    @Test
    void aCheckOfADamagedTickIsRefusedByItsTicks() {
        damageStates(session);
        for (int time = 0; time < 2; time++) {
            service.send("POST", session + "/ticks/150/checks", "[{\"shape\":\"line\"}]")
                    .isProblem(409, "damaged at ticks 120 to 239");
        }
    }

    @Test
    void aGameThatResumesIsToldTheTicks() throws InterruptedException {
        Game.join(service, "damaged", "a").send("{'type':'state','tick':120}").finish();
        service.sql("update sessions set status = 'INTERRUPTED' where id = 'damaged'");
        damageStates("/sessions/damaged");

        // The first try finds the damage, and the second knows of it.
        for (int attempt = 0; attempt < 2; attempt++) {
            Game.join(service, "damaged", "a").isRefused(1008, "damaged at ticks 120 to 120");
            assertThat(service.status("/sessions/damaged")).isEqualTo("interrupted");
        }
    }

    @Test
    void aDamagedSessionIsReadWithTheLastFreeConnection() throws SQLException {
        damageStates(session);
        assertLacksOnlyTheDamage(session);
        var pool = service.component(DataSource.class);
        List<Connection> taken = new ArrayList<>();
        try {
            while (taken.size() < POOL_SIZE - 1) {
                taken.add(pool.getConnection());
            }
            assertThat(service.get(session).json().get("missingTicks")).hasToString(MISSING);
            assertThat(service.get("/sessions").text()).contains(MISSING);
        } finally {
            taken.forEach(JdbcUtils::closeConnection);
        }
    }

    @Test
    void aDamagedSummaryLosesNothing() {
        flipAByte("session_chunks", "summary", "chunk_id", statesAt(session, 120));

        assertThat(service.get(session + STATES + "&where=position.x=15").items())
                .hasSize(1);
        assertThat(service.get(session).json().get("missingTicks")).isEmpty();
    }

    private void assertLacksOnlyTheDamage(String route) {
        assertThat(service.get(route + STATES).items())
                .map(state -> state.get("tick").asInt())
                .isEqualTo(OTHER_TICKS);
        assertThat(service.get(route + "/records?type=span").items()).hasSize(6);
        assertThat(service.get(route).json().get("missingTicks")).hasToString(MISSING);
    }

    private void damageStates(String route) {
        // The survey in the background would otherwise be the one to meet it.
        service.get(route + "/findings").json();
        flipAByte("chunks", "bytes", "id", statesAt(route, 120));
    }

    private long statesAt(String route, int firstTick) {
        return service.component(ChunkStore.class).all(route.replace("/sessions/", "")).stream()
                .filter(chunk -> chunk.type() == RecordType.STATE && chunk.firstTick() == firstTick)
                .findFirst()
                .orElseThrow()
                .id();
    }

    private void flipAByte(String table, String column, String key, long id) {
        JdbcClient jdbc = service.component(JdbcClient.class);
        byte[] bytes = jdbc.sql("select %s from %s where %s = %d".formatted(column, table, key, id))
                .query((row, n) -> row.getBytes(1))
                .single();
        bytes[bytes.length / 2] ^= 1;
        jdbc.sql("update %s set %s = ? where %s = %d".formatted(table, column, key, id))
                .param(bytes)
                .update();
    }

    private String imported(String format, byte[] file) {
        return routeOf(service.send(
                service.request("/api/v1/imports?format=" + format).POST(BodyPublishers.ofByteArray(file))));
    }

    private static String routeOf(Service.Reply created) {
        return "/sessions/" + created.json().get("id").asString();
    }
}
