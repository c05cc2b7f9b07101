package dev.tickscope.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.tickrec.TickrecWriter;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Tag("store")
class TransferTest {
    private final Service service = Service.shared();

    private static String route(JsonNode session) {
        return "/sessions/" + session.get("id").asString();
    }

    @Test
    void aCsvFileIsReadByItsParametersAndSaysWhereItWasCut() {
        JsonNode session = service.send(
                        "POST",
                        "/imports?format=csv&name=aux&units=in&up=&xColumn=east",
                        "frame,id,east,y\n-3,p,1.5,2\n4,p,1")
                .json();

        assertThat(session.get("units").asString()).isEqualTo("in");
        assertThat(session.get("status").asString()).isEqualTo("interrupted");
        assertThat(session.get("failure").asString()).contains("cut off in line 3");
        assertThat(service.get(route(session) + "/export?format=csv").text()).contains("\r\n-3,p,1.5,2,0,state,");
        assertThat(service.download(route(session) + "/export?format=perfetto")
                        .headers()
                        .firstValue("Content-Disposition")
                        .orElseThrow())
                .contains("_aux.pftrace");
        service.send("POST", "/imports?format=csv&unit=in", "").isProblem(400, "'unit'", "units");
        service.send("POST", "/imports?format=jsonl&units=in", "").isProblem(400, "for CSV");
        service.send("POST", "/imports?format=mcap", "").isProblem(400, "tickrec, jsonl, csv");
    }

    @Test
    void anImportKeepsTheMeshesThatItNamesWhetherTheyWereUploadedBeforeOrAfter() {
        service.send("PUT", "/assets/early.obj", "before");
        String mesh = "{'type':'shape','tick':0,'shape':'mesh','asset':'%s'}\n";
        String lines = "{'type':'session'}\n" + mesh.formatted("early.obj") + mesh.formatted("late.obj");
        JsonNode session = service.send("POST", "/imports?format=jsonl", lines.replace('\'', '"'))
                .json();
        for (String name : List.of("early.obj", "late.obj")) {
            service.send("PUT", "/assets/" + name, "after");
            service.send("DELETE", "/assets/" + name, "");
        }

        JsonNode copy = service.send(service.request("/api/v1/imports?format=tickrec")
                        .POST(BodyPublishers.ofByteArray(
                                service.download(route(session) + "/export").body())))
                .json();
        assertThat(service.get(route(copy) + "/assets/early.obj").text()).isEqualTo("before");
        assertThat(service.get(route(copy) + "/assets/late.obj").text()).isEqualTo("after");
    }

    @Test
    void aCancelledImportStopsAtItsNextCommitWithWholeTicks() throws IOException {
        var file = new ByteArrayOutputStream();
        var writer = new TickrecWriter(RecordJson.MAPPER.createObjectNode().put("type", "session"), List.of(), file);
        var chunks = new ChunkWriter(writer::add);
        var random = new Random(1);
        for (int tick = 0; tick < 8; tick++) {
            // The first commit is due within the second tick, after 4 MiB.
            for (String type : List.of("event", "decision", "check")) {
                var noise = new byte[1_100_000];
                random.nextBytes(noise);
                ObjectNode record =
                        RecordJson.MAPPER.createObjectNode().put("type", type).put("tick", tick);
                chunks.write(record.put("noise", Base64.getEncoder().encodeToString(noise)));
                chunks.flush();
            }
        }
        writer.finish();
        var cancelling = new AtomicBoolean(true);
        service.component(Writes.class).onChangeHere(id -> {
            if (cancelling.get() && isImporting(id) && cancelling.getAndSet(false)) {
                var cancel = new Thread(() -> service.component(Runs.class).stop(id));
                cancel.start();
                await().until(() -> cancel.getState() == Thread.State.WAITING);
            }
        });

        JsonNode session = service.post("/imports?format=tickrec&name=cancelled", file.toByteArray())
                .json();

        assertThat(session.get("status").asString()).isEqualTo("interrupted");
        assertThat(session.get("lastTick").asInt()).isEqualTo(1);
        assertThat(session.get("recordCount").asInt()).isEqualTo(6);
    }

    private boolean isImporting(String id) {
        return service.component(SessionStore.class)
                .find(id)
                .filter(session -> session.name().equals("cancelled"))
                .isPresent();
    }

    @Test
    void labelsPastTheirLimitsAreRefused() {
        String tags = IntStream.rangeClosed(0, 1000)
                .mapToObj(tag -> "\"" + tag + "\"")
                .collect(joining(","));
        service.send("POST", "/imports?format=jsonl", "{\"type\":\"session\",\"tags\":[" + tags + "]}\n")
                .isProblem(400, "1001 tags", "1000");
        service.send(
                        "POST",
                        "/imports?format=jsonl",
                        "{\"type\":\"session\",\"description\":\"" + "a".repeat(65_537) + "\"}\n")
                .isProblem(400, "description", "65536");
    }
}
