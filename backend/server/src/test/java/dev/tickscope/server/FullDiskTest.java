package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** H2 on a file system of 48 MiB. It is skipped where none can be mounted. */
class FullDiskTest {
    private static final String FULL = "the store's disk is full";

    @TempDir
    static Path disk;

    private static Service service;
    private static String old;
    private static List<JsonNode> oldRecords;

    @BeforeAll
    static void start() throws InterruptedException {
        assumeTrue(
                succeeds("mount", "-t", "tmpfs", "-o", "size=48m", "tmpfs", disk.toString()), "this user cannot mount");
        service = new Service(
                disk, Service.NO_EXAMPLES, Map.of("tickscope.database.url", "", "tickscope.database.reserve", "1MB"));
        old = service.record("{\"sparse\": true}");
        oldRecords = service.records(old);
    }

    @AfterAll
    static void stop() throws InterruptedException {
        if (service != null) {
            service.close();
        }
        succeeds("umount", disk.toString());
    }

    @Test
    void whileOthersFillTheDiskWritesFailAndReadsGoOn() throws IOException, InterruptedException {
        String run = service.start("?pace=realtime", "{\"ticks\": 1000000}");
        Game game = Game.join(service, "game", "a").send("{'type':'event','tick':1}");
        game.stored(2);

        Path filler = fill(0);
        game.send("{'type':'event','tick':2}").isRefused(1011, FULL);
        service.send("PUT", "/assets/a", "a").isProblem(507, FULL);
        await().until(() -> service.status(run).equals("failed"));
        assertThat(service.get(run).json().get("failure").asString()).contains(FULL);
        assertThat(service.status("/sessions/game")).isEqualTo("interrupted");
        assertThat(service.health()).isEqualTo("READ_ONLY");
        assertThat(service.records(old)).isEqualTo(oldRecords);
        assertThat(service.download("/backup").statusCode()).isEqualTo(200);
        Files.delete(filler);

        await().until(() -> service.health().equals("UP")
                && service.number("select count(*) from sessions where status = 'LIVE'") == 0);
        Game resumed = Game.join(service, "game", "a");
        assertThat(resumed.next().get("line").asInt()).isEqualTo(2);
        resumed.send("{'type':'event','tick':2}").finish();
        assertThat(service.records("/sessions/game")).hasSize(2);
    }

    @Test
    void aWriteThatRunsOutOfRoomHalfwayLosesOnlyItself() throws IOException {
        Path filler = fill(2 << 20);
        var noise = new byte[16 << 20];
        new Random(1).nextBytes(noise);

        service.send(service.request("/api/v1/assets/large").PUT(HttpRequest.BodyPublishers.ofByteArray(noise)))
                .isProblem(507, FULL);

        assertThat(service.records(old)).isEqualTo(oldRecords);
        service.get("/assets/large").isProblem(404, "large");
        Files.delete(filler);
        await().until(() -> service.health().equals("UP"));
        assertThat(service.status(service.record("{}"))).isEqualTo("complete");
    }

    /** Takes all of the disk but so many bytes. */
    private static Path fill(int leaving) throws IOException {
        Path filler = disk.resolve("filler");
        try (var file = FileChannel.open(filler, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            try {
                while (file.write(ByteBuffer.allocate(1 << 20)) > 0) {}
            } catch (IOException full) {
                file.truncate(file.size() - leaving);
            }
        }
        return filler;
    }

    private static boolean succeeds(String... command) throws InterruptedException {
        try {
            return new ProcessBuilder(command).start().waitFor() == 0;
        } catch (IOException noSuchProgram) {
            return false;
        }
    }
}
