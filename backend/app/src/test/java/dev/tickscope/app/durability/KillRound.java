package dev.tickscope.app.durability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickscope.app.durability.Kills.Outcome;
import dev.tickscope.recording.csv.CsvOptions;
import dev.tickscope.recording.files.RecordingFile;
import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.recording.verify.Verification;
import dev.tickscope.simulation.CoverShooter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import tools.jackson.databind.JsonNode;

/** One kill, at a seeded moment of an ingest, a simulation, an import and a delete, and the checks after it. */
final class KillRound {
    private static final String FLOOR =
            "level: {boxes: [{name: floor, min: [-3000, -3000, -20], max: [3000, 3000, 0]}]}\n";
    /** Long, so that deleting it takes several transactions. */
    private static final String PARENT = FLOOR + """
            ticks: 20000
            pawns: [{name: rook, feet: [0, 0, 0], inputs: [{tick: 0, move: [1, 0]}, {tick: 200, move: [0, 0]}]}]
            """;

    private static final String FIGHT = FLOOR + """
            ticks: 100000
            clients: {client1: {preset: average}}
            pawns:
              - {name: ash, feet: [-900, 0, 0], team: blue, bot: true, client: client1}
              - {name: flint, feet: [900, 0, 0], yaw: 180, team: red, bot: true}
            """;
    private static final int MAX_LEAD_MILLIS = 1000;
    private static final int MAX_DELETING_MILLIS = 120;

    private final int number;
    private final Random random;
    private final BulkyFile file;
    private final EndedSessions ended;
    private String parent;
    private String simulation;
    private JsonNode simulated;
    private JsonNode imported;
    private Streamer game;
    private boolean deleteAnswered;
    private boolean seenGone;

    KillRound(int number, BulkyFile file, EndedSessions ended) {
        this.number = number;
        this.random = new Random(new SplittableRandom(number).nextLong());
        this.file = file;
        this.ended = ended;
    }

    int acknowledgedLines() {
        return game.acknowledged();
    }

    void workUntilKilled(ServiceProcess service) throws InterruptedException, ExecutionException {
        Api api = service.api;
        parent = api.create("/sessions?wait=true", PARENT);
        ended.add(api, parent);
        ended.add(api, api.create(parent + "/forks?wait=true", "{\"tick\":600,\"set\":{\"ticks\":700}}"));
        // A process's first delete is spent on loading classes.
        api.send("DELETE", api.create("/imports?format=csv", "tick,id,x,y\n1,a,2,3\n"), new byte[0]);

        game = new Streamer(api, "game" + number);
        var streaming = new FutureTask<>(() -> {
            game.stream(Integer.MAX_VALUE);
            return game;
        });
        new Thread(streaming).start();
        simulation = api.create("/sessions?set=seed=" + number, FIGHT);
        await().atMost(Api.PATIENCE)
                .until(() -> game.acknowledged() > 0 && api.get(simulation).hasNonNull("lastTick"));
        Thread.sleep(random.nextInt(MAX_LEAD_MILLIS));

        var importing = api.begin("POST", "/imports?format=tickrec&name=bulky" + number, file.bytes);
        int importedTicks = random.nextInt(BulkyFile.TICKS / 3);
        imported = await().atMost(Api.PATIENCE)
                .pollInterval(Duration.ofMillis(5))
                .until(
                        () -> api.get("/sessions?limit=1&q=bulky" + number).at("/items/0"),
                        session -> session.path("lastTick").asInt(-1) >= importedTicks);
        simulated = api.get(simulation);
        awaitWhatWasSeen(api, false);
        killWhileDeleting(service);
        streaming.get();
        importing.cancel(true);
    }

    /** The kill comes as soon as the session has gone and its chunks are being freed; in odd rounds it may come sooner. */
    private void killWhileDeleting(ServiceProcess service) {
        var deleting = service.api.begin("DELETE", parent, new byte[0]);
        Duration wait = number % 2 == 0 ? Api.PATIENCE : Duration.ofMillis(10L + random.nextInt(MAX_DELETING_MILLIS));
        long due = System.nanoTime() + wait.toNanos();
        while (!seenGone && System.nanoTime() < due) {
            seenGone = !service.api.has(parent);
        }
        if (seenGone) {
            awaitWhatWasSeen(service.api, true);
        }
        service.kill();
        HttpResponse<byte[]> answer = deleting.exceptionally(cutOff -> null).join();
        deleteAnswered = answer != null;
        if (deleteAnswered) {
            assertThat(answer.statusCode()).as(new String(answer.body(), UTF_8)).isEqualTo(204);
        }
    }

    /** H2 shows a commit a moment before it has written it. Writes take turns, so the answer to this one proves that it has. */
    private void awaitWhatWasSeen(Api api, boolean pinned) {
        api.send("PATCH", simulation, ("{\"pinned\":" + pinned + "}").getBytes(UTF_8));
    }

    /** Takes the service after its restart. */
    Set<Outcome> check(Api api) throws InterruptedException, IOException {
        Set<Outcome> outcomes = EnumSet.of(Outcome.INGEST_CUT_OFF);
        assertThat(api.get(simulation).get("pinned").asBoolean())
                .as("the last write that was answered")
                .isEqualTo(seenGone);
        boolean gone = !api.has(parent);
        assertThat(gone || !(deleteAnswered || seenGone))
                .as("a deleted session stays deleted: answered %s, seen to be gone %s", deleteAnswered, seenGone)
                .isTrue();
        if (gone) {
            ended.forget(parent);
        }
        if (!deleteAnswered) {
            outcomes.addAll(
                    gone ? Set.of(Outcome.DELETE_CUT_OFF, Outcome.SESSION_GONE) : Set.of(Outcome.DELETE_CUT_OFF));
        }
        ended.assertWhole(api);
        checkIngest(api);
        if (checkSimulation(api)) {
            outcomes.add(Outcome.SIMULATION_CUT_OFF);
        }
        if (checkImport(api)) {
            outcomes.add(Outcome.IMPORT_CUT_OFF);
        }
        return outcomes;
    }

    private void checkIngest(Api api) throws InterruptedException {
        assertThat(api.get(game.session()).get("status").asString()).isEqualTo("interrupted");
        var resumed = new Streamer(api, game.script.game());
        assertThat(resumed.acknowledged()).isBetween(game.acknowledged(), game.sent());
        game.assertStored(api, resumed.acknowledged());
        resumed.stream(2);
        resumed.finish(api);
        ended.add(api, game.session());
    }

    /** Its records must be those that its scenario gives when it is run again here. */
    private boolean checkSimulation(Api api) throws IOException {
        boolean cutOff = opensUpTo(api, simulated);
        try (var export = export(api, simulation)) {
            Recording recording = export.undamaged();
            var verified = Verification.of(recording, Source.of(new CoverShooter(), recording), null);
            assertThat(verified.difference()).isEmpty();
            assertThat(verified.ticks())
                    .isEqualTo(api.get(simulation).get("lastTick").asInt() + 1);
        }
        ended.add(api, simulation);
        return cutOff;
    }

    private boolean checkImport(Api api) throws IOException {
        boolean cutOff = opensUpTo(api, imported);
        String session = Api.routeOf(imported);
        JsonNode now = api.get(session);
        assertThat(now.get("peers")).map(JsonNode::asString).containsExactly("console");
        int tick = 0;
        try (var export = export(api, session)) {
            for (var records = export.undamaged().records(); records.hasNext(); tick++) {
                assertThat(records.next().equals(BulkyFile.record(tick)))
                        .as("tick %d", tick)
                        .isTrue();
            }
        }
        assertThat(tick).isEqualTo(cutOff ? now.get("lastTick").asInt() + 1 : BulkyFile.TICKS);
        api.send("DELETE", session, new byte[0]);
        return cutOff;
    }

    /** Checks that a session has all that it had announced, and says whether it was cut off. */
    private static boolean opensUpTo(Api api, JsonNode announced) {
        String session = Api.routeOf(announced);
        JsonNode now = api.get(session);
        assertThat(now.get("lastTick").asInt())
                .isGreaterThanOrEqualTo(announced.get("lastTick").asInt());
        assertThat(api.get(session + "/ticks/" + now.get("lastTick")).get("items"))
                .isNotEmpty();
        assertThat(now.get("status").asString()).isIn("interrupted", "complete");
        return now.get("status").asString().equals("interrupted");
    }

    private static RecordingFile export(Api api, String session) throws IOException {
        return RecordingFile.read(
                RecordingFormat.TICKREC, new ByteArrayInputStream(api.bytes(session + "/export")), CsvOptions.NONE);
    }
}
