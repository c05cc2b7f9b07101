package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Writes;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What must be the same on both databases, although their SQL is not. */
@Tag("store")
class StoreTest {
    private final Service service = Service.shared();

    @Test
    void textThatPostgresCannotHoldIsReplacedOnBoth() throws InterruptedException {
        String session = service.record("{}");
        String awkward = "\"nul\\u0000 half\\ud83c whole🎯\"";
        String stored = "nul\uFFFD half\uFFFD whole🎯";

        assertThat(service.send("PATCH", session, "{\"name\": " + awkward + "}")
                        .json()
                        .get("name")
                        .asString())
                .isEqualTo(stored);
        assertThat(service.send("POST", session + "/notes", "{\"tick\": 1, \"text\": " + awkward + "}")
                        .json()
                        .get("text")
                        .asString())
                .isEqualTo(stored);
        assertThat(service.get("/sessions?q=NUL%00").items()).hasSize(1);

        String id = UUID.randomUUID().toString();
        Game.join(service, id, "a\\u0000")
                .send("{'type':'event','tick':1,'name':'a\\u0000b','asset':'c\\u0000'}")
                .finish();
        assertThat(service.records("/sessions/" + id).get(0).get("name").asString())
                .as("records lose nothing")
                .isEqualTo("a\0b");
    }

    @Test
    void aCommitOfManyChunksWritesThemOnce() {
        assumeFalse(Postgres.IS_THE_STORE, "it counts what H2 writes");
        var random = new Random(1);
        int chunks = 100;
        byte[] bytes = new byte[50_000];
        ChunkStore store = service.component(ChunkStore.class);
        String written = "select cast(setting_value as bigint) from information_schema.settings"
                + " where setting_name = 'info.FILE_WRITE_BYTES'";
        long before = service.number(written);

        List<Long> ids = new ArrayList<>();
        service.component(Writes.class).commit(() -> {
            for (int chunk = 0; chunk < chunks; chunk++) {
                random.nextBytes(bytes);
                ids.add(store.insert(bytes.clone()));
            }
        });

        long after = service.number(written);
        service.sql("insert into dropped_chunks select id from chunks where id between " + ids.get(0) + " and "
                + ids.get(chunks - 1));
        assertThat((after - before) / (double) (chunks * bytes.length)).isBetween(1.0, 1.5);
    }

    @Test
    void searchAndOrderIgnoreTheDatabasesLocale() {
        String session = service.record("{}");
        service.send("PATCH", session, "{\"name\": \"ÉCLAIR 100%_\"}").json();
        List<String> names = List.of("order-B", "order-_", "order-a");
        names.forEach(name -> service.send("PUT", "/assets/" + name, name));

        assertThat(service.get("/sessions?q=%C3%A9clair+%25_").items()).hasSize(1);
        assertThat(service.get("/sessions?q=%C3%A9cla_r").items()).isEmpty();
        assertThat(service.get("/assets").items())
                .map(asset -> asset.get("name").asString())
                .containsSubsequence(names);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 256 << 10, (512 << 10) + 1})
    void aFileOfAnyNumberOfPartsComesBackEvenJustAfterItsDeletion(int size) {
        var bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        for (int time = 0; time < 2; time++) {
            service.send(service.request("/api/v1/assets/parts").PUT(HttpRequest.BodyPublishers.ofByteArray(bytes)))
                    .json();
            assertThat(service.download("/assets/parts").body()).isEqualTo(bytes);
            service.send("DELETE", "/assets/parts", "");
        }
    }

    @Test
    void onlyTrueOrFalsePins() {
        String session = service.record("{}");

        service.send("PATCH", session, "{\"name\": \"new\", \"pinned\": \"yes\"}")
                .isProblem(400, "pinned must be true or false");

        assertThat(service.get(session).text()).contains("\"pinned\":false").doesNotContain("\"new\"");
        assertThat(service.send("PATCH", session, "{\"pinned\": true}").text()).contains("\"pinned\":true");
    }

    @Test
    void prometheusGetsTheFiguresOfIngestAndOfTheStore() throws InterruptedException {
        List<String> samples = List.of(
                "tickscope_ingest_lines_total",
                "tickscope_ingest_bad_lines_total",
                "tickscope_records",
                "tickscope_sessions{status=\"complete\"}");
        List<Double> before = samples.stream().map(service::metric).toList();
        String id = UUID.randomUUID().toString();

        Game game = Game.join(service, id, "a").send("{'type':'event','tick':1}", "{'type':'event','tick':2}", "bad");
        game.until("error");
        try (var viewer = new Viewer(service, "/sessions/" + id)) {
            viewer.until("session");
            assertThat(service.metric("tickscope_viewers")).isPositive();
            assertThat(service.metric("tickscope_ingest_connections")).isPositive();
        }
        game.finish();

        assertThat(IntStream.range(0, samples.size()).mapToObj(i -> service.metric(samples.get(i)) - before.get(i)))
                .containsExactly(3.0, 1.0, 2.0, 1.0);
        assertThat(service.metric("tickscope_database_bytes")).isPositive();
        assertThat(service.metric("tickscope_store_writable")).isEqualTo(1);
        assertThat(service.health()).isEqualTo("UP");
    }
}
