package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Tag("store")
class RetentionTest {
    /** A little over 400,000 bytes that do not compress. */
    private static final String SCENARIO = "{\"ticks\": 400, \"noise\": 1000}";

    private static Service service;

    @BeforeAll
    static void start(@TempDir Path folder) {
        service = new Service(
                folder,
                Service.NO_EXAMPLES,
                Map.of(
                        "tickscope.retention.age",
                        "30d",
                        "tickscope.retention.size",
                        "1MB",
                        "tickscope.retention.every",
                        "50ms"));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @AfterEach
    void deletingAllLeavesNothing() {
        sessions().forEach(session -> service.send("DELETE", session, ""));
        assertThat(service.number("select count(*) from chunks") + service.number("select count(*) from content_parts"))
                .isZero();
        assertThat(service.metric("tickscope_stored_bytes")).isZero();
    }

    @Test
    void oldSessionsGoUnlessPinnedOrLiveAndAForkKeepsWhatItShared() throws InterruptedException {
        String parent = service.record("{\"ticks\": 600}");
        String pinned = service.record("{}");
        service.send("PATCH", pinned, "{\"pinned\": true}").json();
        Game game = Game.join(service, "live", "a");
        game.until("opened");
        String fork = "/sessions/"
                + service.send("POST", parent + "/forks?wait=true", "{\"tick\": 400}")
                        .json()
                        .get("id")
                        .asString();
        List<JsonNode> records = service.records(fork);

        age(31, parent, pinned, "/sessions/live");
        age(29, fork);

        await().until(() -> !sessions().contains(parent));
        assertThat(sessions()).containsExactlyInAnyOrder(pinned, fork, "/sessions/live");
        assertThat(service.records(fork)).isEqualTo(records);

        game.finish();
        // It may be gone before the answer is made.
        service.send("PATCH", pinned, "{\"pinned\": false}");
        await().until(() -> !sessions().contains(pinned));
        assertThat(sessions()).as("age counts from the end").contains("/sessions/live");
    }

    @Test
    void theOldestUnpinnedGoesUntilTheRestFit() {
        String pinned = service.record(SCENARIO);
        service.send("PATCH", pinned, "{\"pinned\": true}").json();
        String oldest = service.record(SCENARIO);
        String small = service.record("{}");
        String newest = service.record(SCENARIO);

        await().until(() -> !sessions().contains(oldest) && service.metric("tickscope_stored_bytes") < 1 << 20);

        assertThat(sessions()).containsExactlyInAnyOrder(pinned, small, newest);
        assertThat((long) service.metric("tickscope_stored_bytes"))
                .isGreaterThan(800_000)
                .isEqualTo(service.number("select sum(octet_length(bytes)) from chunks")
                        + service.number("select sum(size) from contents"));
    }

    private static void age(long days, String... sessions) {
        long micros = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now().minus(Duration.ofDays(days)));
        for (String session : sessions) {
            service.sql("update sessions set ended_at = " + micros + " where '/sessions/' || id = '" + session + "'");
        }
    }

    private static List<String> sessions() {
        return service.get("/sessions").items().stream()
                .map(session -> "/sessions/" + session.get("id").asString())
                .toList();
    }
}
