package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Forks of the real game, from the service to a file and back. */
class WhatIfTest {
    private static final Path EXAMPLES = Path.of("../../recordings");
    private static final String FLOOR = "level: {boxes: [{min: [-9000, -9000, -20], max: [9000, 9000, 0]}]}\n";

    private final GameService service = GameService.shared();

    @TempDir
    Path folder;

    @Test
    void aForkOfAForkOfAnImportCarriesItsFilesAndVerifiesOnceAllElseIsGone() throws IOException {
        service.upload("PUT", "/assets/ruin.obj", EXAMPLES.resolve("ruin.obj"));
        service.upload("PUT", "/assets/hound.gltf", EXAMPLES.resolve("hound.gltf"));
        String original = run(FLOOR + """
                ticks: 40
                clients: {client1: {latencyMs: 50}}
                pawns:
                  - {name: rook, client: client1, inputs: [{tick: 0, move: [1, 0]}]}
                  - {name: hound, feet: [0, 900, 0], rig: {file: hound.gltf, scale: 100}}
                """);
        String ruined = fork(original, "{'tick': 10, 'level': {'meshes': [{'file': 'ruin.obj'}]}}");
        service.send("PUT", "/assets/ruin.obj", "v 0 0 0");
        HttpResponse<String> stale = service.send(
                "POST",
                "/sessions/" + ruined + "/forks",
                "{\"tick\":5,\"level\":{\"meshes\":[{\"file\":\"ruin.obj\"}]}}");
        service.send("DELETE", "/assets/ruin.obj", "");
        service.send("DELETE", "/assets/hound.gltf", "");

        String imported = idOf(service.upload("POST", "/imports?format=tickrec", export(ruined)));
        String lossy = fork(imported, "{'tick': 20, 'set': {'clients.client1.loss': 1}}");
        String turned = fork(lossy, "{'tick': 30, 'inputs': {'rook': [{'tick': 30, 'look': 90}]}}");

        assertThat(stale.statusCode()).isEqualTo(400);
        assertThat(stale.body()).contains("upload the one that you mean under a new name");
        assertThat(firstDifference(original, turned).get("tick").asInt()).isEqualTo(10);
        assertThat(firstDifference(ruined, turned).get("tick").asInt()).isEqualTo(20);
        assertThat(firstDifference(lossy, turned).get("tick").asInt()).isEqualTo(30);
        List.of(original, ruined, imported, lossy).forEach(id -> service.send("DELETE", "/sessions/" + id, ""));
        requireVerified(turned, 40);
    }

    @Test
    void aStoredSnapshotHoldsThePacketsInFlight() {
        // Without jitter or loss the link costs little, and each tick has six moves on their way.
        String parent = run(FLOOR + """
                ticks: 1700
                clients: {client1: {latencyMs: 100}}
                pawns: [{name: rook, client: client1, inputs: [{tick: 590, move: [0.3, 0]}]}]
                """);

        assertThat(firstDifference(parent, fork(parent, "{'tick': 1690}")).isNull())
                .isTrue();
    }

    @Test
    void aGameCanBeForkedWhileItIsPausedAndOnceItHasEnded() {
        String game = idOf(service.post("/games?latencyMs=30", FLOOR + "ticks: 1\ntickRate: 200\npawns: [{name: a}]"));
        GameClient player = service.join(game);
        player.next();
        player.input("{'move': [1, 0.3]}");
        player.send("{'type': 'play'}");
        player.watchTicks(20);
        player.send("{'type': 'pause'}");
        int pausedAt = player.nextWhere(state -> !state.path("playing").asBoolean(true))
                .get("lastTick")
                .asInt();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> service.session(game).get("lastTick").asInt() == pausedAt);

        assertThat(firstDifference(game, fork(game, "{'tick': 10}")).isNull()).isTrue();

        player.send("{'type': 'play'}");
        player.watchTicks(5);
        player.send("{'type': 'stop'}");
        assertThat(player.closeCode()).isEqualTo(1000);
        int ticks = service.session(game).get("lastTick").asInt() + 1;
        String lossy = fork(game, "{'tick': " + (pausedAt + 2) + ", 'set': {'clients.client1.loss': 1}}");

        assertThat(firstDifference(game, lossy).get("tick").asInt()).isEqualTo(pausedAt + 2);
        requireVerified(game, ticks);
        requireVerified(lossy, ticks);
    }

    private String run(String scenario) {
        return idOf(service.post("/sessions?wait=true", scenario));
    }

    /** @param changes JSON, with apostrophes for quotes */
    private String fork(String parent, String changes) {
        return idOf(service.post("/sessions/" + parent + "/forks?wait=true", changes.replace('\'', '"')));
    }

    private static String idOf(JsonNode session) {
        assertThat(session.get("failure").isNull()).as(session.toString()).isTrue();
        return session.get("id").asString();
    }

    private JsonNode firstDifference(String left, String right) {
        return service.get("/sessions/" + left + "/diff/" + right).get("first");
    }

    private Path export(String id) {
        return service.download("/sessions/" + id + "/export?format=tickrec", folder.resolve(id + ".tickrec"));
    }

    private void requireVerified(String id, int ticks) {
        Cli verify = Cli.run("verify", export(id));
        assertThat(verify.out() + verify.err()).contains("all " + ticks + " ticks came out the same");
        assertThat(verify.exit()).isZero();
    }
}
