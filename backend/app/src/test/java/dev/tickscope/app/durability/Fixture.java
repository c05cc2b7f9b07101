package dev.tickscope.app.durability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickscope.app.fuzz.Samples;
import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A folder with what one version of the formats stored, and beside it, as text, what must always be read from that. */
public record Fixture(Path folder) {
    private static final String DATABASE = "tickscope.mv.db";
    private static final String MESH = "v 0 0 0\nv 100 0 0\nv 0 100 0\nf 1 2 3\n";
    private static final List<String> SESSION_KEYS = List.of(
            "name", "status", "tickRate", "firstTick", "lastTick", "recordCount", "peers", "tags", "source", "parent");
    private static final String SCENARIO = """
            name: simulated
            ticks: 124
            level: {boxes: [{name: floor, min: [-900, -900, -20], max: [900, 900, 0]}]}
            pawns: [{name: rook, feet: [0, 0, 0], inputs: [{tick: 112, move: [1, 0]}, {tick: 117, doubleTap: left}]}]
            """;

    /** The routes that must answer as they did, each with the file that has its answer. */
    private static Map<String, String> answers(String name, JsonNode session) {
        return Map.of("/notes", name + ".notes.json", "/ticks/" + session.get("lastTick"), name + ".last-tick.json");
    }

    /** Stores a simulated session with a note, a fork of it, and a game's session with a mesh. */
    public void record(Api api) throws IOException {
        Files.createDirectory(folder);
        String simulated = api.create("/sessions?wait=true", SCENARIO);
        api.send(
                "POST",
                simulated + "/notes",
                "{\"tick\":117,\"entity\":\"rook\",\"text\":\"Evade ✓\"}".getBytes(UTF_8));
        String fork =
                api.create(simulated + "/forks?wait=true", "{\"tick\":121,\"set\":{\"name\":\"fork\",\"ticks\":127}}");
        api.send("PUT", "/assets/a.obj", MESH.getBytes(UTF_8));
        ObjectNode sessions = RecordJson.MAPPER.createObjectNode();
        for (String route : List.of(simulated, fork, ingest(api))) {
            var session = (ObjectNode) api.get(route);
            String name = session.get("name").asString();
            Files.write(folder.resolve(name + ".jsonl"), api.records(route));
            for (Map.Entry<String, String> answer : answers(name, session).entrySet()) {
                Files.writeString(
                        folder.resolve(answer.getValue()),
                        api.get(route + answer.getKey()).get("items") + "\n");
            }
            sessions.set(route, session.retain(SESSION_KEYS));
        }
        Files.writeString(folder.resolve("sessions.json"), sessions.toPrettyString() + "\n");
        Files.write(folder.resolve("simulated.tickrec"), api.bytes(simulated + "/export"));
        Files.write(folder.resolve("ingested.tickrec"), api.bytes("/sessions/ingested/export"));
    }

    private static String ingest(Api api) {
        var game = new Socket(api, "/ingest");
        game.send("{\"type\":\"session\",\"session\":\"ingested\",\"name\":\"ingested\"}\n" + Samples.LINES);
        game.sendClose();
        await().until(() -> api.has("/sessions/ingested")
                && api.get("/sessions/ingested").get("status").asString().equals("complete"));
        return "/sessions/ingested";
    }

    /** Call it once the service has stopped. */
    public void keepDatabase(Path data) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("database.zip")))) {
            zip.putNextEntry(new ZipEntry(DATABASE));
            Files.copy(data.resolve(DATABASE), zip);
        }
    }

    public void unpackDatabase(Path data) throws IOException {
        try (var zip = new ZipInputStream(Files.newInputStream(folder.resolve("database.zip")))) {
            zip.getNextEntry();
            Files.copy(zip, data.resolve(DATABASE));
        }
    }

    /** Takes a service on the unpacked database. */
    public void assertDatabaseIsWhole(Api api) throws IOException {
        for (Map.Entry<String, JsonNode> entry : json("sessions.json").properties()) {
            String route = entry.getKey();
            var session = (ObjectNode) api.get(route);
            String name = session.get("name").asString();
            assertThat(session.retain(SESSION_KEYS)).isEqualTo(entry.getValue());
            assertThat(api.records(route)).isEqualTo(Files.readAllLines(folder.resolve(name + ".jsonl")));
            for (Map.Entry<String, String> answer : answers(name, session).entrySet()) {
                assertThat(api.get(route + answer.getKey()).get("items")).isEqualTo(json(answer.getValue()));
            }
        }
        assertThat(api.bytes("/assets/a.obj")).asString(UTF_8).isEqualTo(MESH);
        assertThat(api.bytes("/sessions/ingested/assets/a.obj")).asString(UTF_8).isEqualTo(MESH);
    }

    public void assertFilesImportWhole(Api api) throws IOException {
        String simulated = importWhole(api, "simulated");
        assertThat(api.bytes(simulated + "/scenario")).asString(UTF_8).isEqualTo(SCENARIO);
        assertThat(api.get(simulated + "/notes").at("/items/0/text"))
                .isEqualTo(json("simulated.notes.json").at("/0/text"));
        assertThat(api.bytes(importWhole(api, "ingested") + "/assets/a.obj"))
                .asString(UTF_8)
                .isEqualTo(MESH);
    }

    private String importWhole(Api api, String name) throws IOException {
        JsonNode session = RecordJson.MAPPER.readTree(
                api.send("POST", "/imports?format=tickrec", Files.readAllBytes(folder.resolve(name + ".tickrec"))));
        assertThat(session.get("status").asString()).isEqualTo("complete");
        assertThat(api.records(Api.routeOf(session))).isEqualTo(Files.readAllLines(folder.resolve(name + ".jsonl")));
        return Api.routeOf(session);
    }

    private JsonNode json(String file) {
        return RecordJson.MAPPER.readTree(folder.resolve(file));
    }
}
