package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** With PostgreSQL at hand, the two stores are of different kinds, and the second run swaps them. */
@Tag("store")
class BackupTest {
    private static final int LINES_A_MESSAGE = 20;

    private static Service source;
    private final Service target = Service.shared();

    @BeforeAll
    static void start(@TempDir Path folder) {
        source = new Service(
                folder,
                Service.NO_EXAMPLES,
                Map.of(
                        "tickscope.database.url",
                        Postgres.IS_THE_STORE || !Postgres.isAtHand() ? "" : Postgres.storeOf(folder)));
    }

    @AfterAll
    static void stop() {
        source.close();
    }

    @BeforeEach
    void emptyTheSource() {
        source.get("/sessions")
                .items()
                .forEach(session ->
                        source.send("DELETE", "/sessions/" + session.get("id").asString(), ""));
    }

    @Test
    void everythingComesBackAndAForkSharesItsPastAgain() {
        source.send("PUT", "/assets/backed-up.obj", "hall");
        String parent = source.record("{\"ticks\": 600, \"sparse\": true, \"file\": \"backed-up.obj\"}");
        String fork = fork(source, parent);
        source.send("PATCH", parent, "{\"name\": \"Ünï 🎯\", \"tags\": [\"kept\"], \"pinned\": true}")
                .json();
        source.send("POST", parent + "/notes", "{\"tick\": 3, \"text\": \"here\"}")
                .json();
        byte[] backup = source.download("/backup").body();
        long chunksBefore = target.number("select count(*) from chunks");

        JsonNode done = target.post("/restore", backup).json();

        assertThat(done.get("sessions")).hasSize(2);
        for (String session : List.of(parent, fork)) {
            for (String route : List.of("", "/ticks/310", "/findings")) {
                assertThat(target.get(session + route).json())
                        .isEqualTo(source.get(session + route).json());
            }
            assertThat(target.records(session)).isNotEmpty().isEqualTo(source.records(session));
        }
        assertThat(target.get(parent + "/notes").text()).contains("\"here\"");
        assertThat(target.get(parent + "/assets/level.ply").text()).isEqualTo("HALL");
        assertThat(target.get("/assets").text()).contains("backed-up.obj");
        assertThat(target.number("select count(*) from chunks") - chunksBefore)
                .isEqualTo(source.number("select count(*) from chunks"))
                .isLessThan(source.number("select count(*) from session_chunks"));
        assertThat(target.records(fork(target, parent))).isEqualTo(source.records(fork));

        target.send("DELETE", fork, "");
        JsonNode again = target.post("/restore", backup).json();
        assertThat(List.of(
                        again.get("sessions").size(), again.get("alreadyThere").size()))
                .containsExactly(1, 1);
        assertThat(target.records(fork)).isEqualTo(source.records(fork));
    }

    @Test
    void aBackupTakenDuringIngestIsOneMomentAndTheGameResumesFromIt() throws InterruptedException {
        String id = UUID.randomUUID().toString();
        var game = Game.join(source, id, "a").send(events(0));
        game.stored(1 + LINES_A_MESSAGE);
        var sending = new AtomicBoolean(true);
        // Each new writer makes a commit at once, so that many fall within the backup.
        var sender = CompletableFuture.runAsync(() -> {
            for (int tick = LINES_A_MESSAGE; sending.get(); tick += LINES_A_MESSAGE) {
                game.send(events(tick));
                visit(id, "visitor" + tick);
            }
        });
        await().until(() ->
                source.get("/sessions/" + id).json().get("recordCount").asInt() > 2 * LINES_A_MESSAGE);
        byte[] backup = source.download("/backup").body();
        sending.set(false);
        sender.join();
        game.finish();

        target.post("/restore", backup).json();

        JsonNode session = target.get("/sessions/" + id).json();
        int count = session.get("recordCount").asInt();
        assertThat(session.get("status").asString()).isEqualTo("interrupted");
        assertThat(count)
                .isGreaterThan(2 * LINES_A_MESSAGE)
                .isEqualTo(session.get("lastTick").asInt() + 1);
        var resumed = Game.join(target, id, "a");
        assertThat(resumed.next().get("line").asInt()).isEqualTo(1 + count);
        resumed.send(events(count)).finish();
        assertThat(target.records("/sessions/" + id))
                .map(record -> record.get("tick").asInt())
                .isEqualTo(IntStream.range(0, count + LINES_A_MESSAGE).boxed().toList());
    }

    @Test
    void aDamagedBackupIsRefusedBeforeAnythingIsAdded() {
        String first = source.record("{}");
        source.record("{\"ticks\": 100, \"noise\": 1000}");
        byte[] backup = source.download("/backup").body();
        byte[] flipped = backup.clone();
        flipped[backup.length * 3 / 4] ^= 1;

        target.post("/restore", flipped).isProblem(400, "the backup is damaged at sessions/1.chunks");
        target.post("/restore", Arrays.copyOf(backup, backup.length - 1000)).isProblem(400, "cut off");
        target.post("/restore", new byte[0]).isProblem(400, "not a backup");
        target.post("/restore", source.download(first + "/export").body()).isProblem(400, "not a backup");
        target.post("/restore", edited(backup, "backup.json", "\"format\":1", "\"format\":2"))
                .isProblem(400, "has format 2");
        target.post("/restore", edited(backup, "sessions/0.json", "\"tags\":\"[]\"", "\"tags\":\"[\""))
                .isProblem(400, "sessions/0.json has been changed");

        target.get(first).isProblem(404, "there is no session");
    }

    @Test
    void anotherSessionWithTheSameIdIsLeftAlone() throws InterruptedException {
        String id = UUID.randomUUID().toString();
        Game.join(source, id, "a").send(events(0)).finish();
        Game.join(target, id, "a").send(events(100)).finish();
        byte[] backup = source.download("/backup").body();

        assertThat(target.post("/restore", backup).json().get("renamed").get(id).asString())
                .isEqualTo(id + "-2");

        assertThat(target.get("/sessions/" + id).json().get("firstTick").asInt())
                .isEqualTo(100);
        assertThat(target.records("/sessions/" + id + "-2")).isEqualTo(source.records("/sessions/" + id));
        assertThat(target.post("/restore", backup).json().get("sessions")).isEmpty();
        target.send("DELETE", "/sessions/" + id, "");
        assertThat(target.post("/restore", backup).json().get("alreadyThere"))
                .map(JsonNode::asString)
                .containsExactly(id + "-2");
    }

    @Test
    void aForkFollowsItsParentToItsNewId() throws InterruptedException {
        String parent = source.record("{\"ticks\": 600}");
        String fork = fork(source, parent);
        String id = parent.replace("/sessions/", "");
        Game.join(target, id, "a").send(events(0)).finish();

        target.post("/restore", source.download("/backup").body()).json();

        assertThat(target.get(fork).json().get("parent").asString()).isEqualTo(id + "-2");
    }

    private static String fork(Service service, String parent) {
        return "/sessions/"
                + service.send("POST", parent + "/forks?wait=true", "{\"tick\": 400}")
                        .json()
                        .get("id")
                        .asString();
    }

    private void visit(String id, String writer) {
        try {
            Game.join(source, id, writer).finish();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String[] events(int firstTick) {
        return IntStream.range(firstTick, firstTick + LINES_A_MESSAGE)
                .mapToObj(tick -> "{'type':'event','tick':" + tick + ",'name':'step'}")
                .toArray(String[]::new);
    }

    /** With checksums that fit the change. */
    private static byte[] edited(byte[] backup, String name, String from, String to) {
        var bytes = new ByteArrayOutputStream();
        try (var in = new ZipInputStream(new ByteArrayInputStream(backup));
                var out = new ZipOutputStream(bytes)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readAllBytes();
                out.putNextEntry(new ZipEntry(entry.getName()));
                out.write(
                        entry.getName().equals(name)
                                ? new String(content, UTF_8).replace(from, to).getBytes(UTF_8)
                                : content);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
