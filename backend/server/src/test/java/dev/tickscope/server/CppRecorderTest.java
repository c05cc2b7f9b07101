package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.server.ScriptedSocket.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Builds the C++ recorder, runs its own tests, and then runs it against the server. All is under sanitizers. */
class CppRecorderTest {
    private static final int TEXT = 0x81;
    private static final int RESERVED = 0x83;
    private static final int CLOSE = 0x88;

    private final Service service = Service.shared();

    @BeforeAll
    static void build() throws IOException {
        String compiler = System.getenv().getOrDefault("CXX", "g++");
        assumeTrue(
                "true".equals(System.getenv("CI"))
                        || (CppProgram.isInstalled(compiler) && CppProgram.isInstalled("make")),
                "no C++ compiler, or no make");
        new CppProgram("make", "-s", "-j2", "-C", CppProgram.FOLDER, "check").finish();
    }

    @Test
    void theExampleGameArrivesWholeThroughLostConnections(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("hurdles.jsonl");
        List<String> said;
        try (var proxy = new CuttingProxy(service.url(), 100_000, 300_000)) {
            said = new CppProgram(CppProgram.FOLDER + "/target/address/hurdles", "--fast", proxy.url(), file).finish();
        }
        assertThat(said).filteredOn(line -> line.contains("resumed")).hasSize(2);
        String session = said.get(0).substring(said.get(0).indexOf("/sessions/"));
        assertThat(service.get(session).json().get("status").asString()).isEqualTo("complete");

        // The client runs all 600 ticks, and the server starts when the first move arrives, on tick 5.
        assertThat(ticks(records(session, "type=state&peer=client"))).isEqualTo(range(0, 600));
        assertThat(ticks(records(session, "type=state&peer=server"))).isEqualTo(range(5, 600));
        assertThat(ticks(records(session, "type=move"))).isEqualTo(range(0, 600));
        assertThat(records(session, "type=shape&where=layer=level")).hasSize(6);
        JsonNode upload = service.send("POST", "/imports?format=jsonl", Files.readString(file))
                .json();
        String imported = "/sessions/" + upload.get("id").asString();
        assertThat(counted(records(session, ""))).isEqualTo(counted(records(imported, "")));

        JsonNode refusal = records(session, "type=decision&peer=server&where=outcome=refused&where=reason~stamina")
                .get(0);
        assertThat(refusal.at("/steps/1/value").asDouble()).isLessThan(45);
        assertThat(refusal.at("/steps/1/limit").asInt()).isEqualTo(45);
        assertThat(refusal.at("/fields/source").asString()).matches("movement\\.hpp:\\d+");

        List<JsonNode> lost = records(session, "type=move&where=outcome=lost");
        List<JsonNode> corrections = records(session, "where=name=correction");
        assertThat(List.of(lost, corrections)).allMatch(found -> found.size() == 1);
        String snap = corrections.get(0).get("id").asString();
        JsonNode why =
                service.get(session + "/explanation?peer=client&record=" + snap).json();
        assertThat(why.get("cause").asString()).isEqualTo("lost");
        assertThat(why.at("/firstMove/id")).isEqualTo(lost.get(0).get("id"));
    }

    @Test
    void twoProcessesShareASessionAndAnyBitsComeBack() throws IOException {
        String url = "http://localhost:" + service.url().getPort() + "/";
        CppProgram host = sender(url, 1, "session=cpp-pair");
        host.awaitLine("recording to");
        // Padding this long takes a frame with a 64-bit length.
        assertThat(sender(url, 3000, "session=cpp-pair", "peer=guest", "padding=70000")
                        .finish())
                .endsWith("dropped=0");
        assertThat(host.finish()).endsWith("dropped=0");

        assertThat(records("/sessions/cpp-pair", "peer=server")).hasSize(1);
        List<JsonNode> states = records("/sessions/cpp-pair", "peer=guest");
        assertThat(ticks(states)).isEqualTo(range(0, 3000));
        assertThat(states.get(0).at("/fields/padding").asString()).hasSize(70_000);
        assertThat(states.get(1).get("position")).hasToString("[1,0,\"NaN\"]");
        for (JsonNode fields : states.stream().map(state -> state.get("fields")).toList()) {
            long bits = fields.get("bits").asLong();
            assertThat(Double.valueOf(fields.get("double").asString()))
                    .isEqualTo(Double.valueOf(Double.longBitsToDouble(bits)));
            assertThat(Float.valueOf(fields.get("float").asString()))
                    .isEqualTo(Float.valueOf(Float.intBitsToFloat((int) bits)));
        }
        CppProgram late = sender(url, 0, "session=cpp-pair");
        assertThat(late.finish().get(0)).contains("gave up", "session 'cpp-pair' is complete");
    }

    @Test
    void itFollowsTheProtocolAndResumesAtTheServersCount() throws IOException, GeneralSecurityException {
        try (var server = new ScriptedSocket()) {
            CppProgram game = sender(server.url() + "/behind/a/proxy", 5, "token=s3cret");
            assertThat(server.accept())
                    .startsWith("GET /behind/a/proxy/ws/v1/ingest HTTP/1.1\r\n")
                    .contains("\r\nAuthorization: Bearer s3cret\r\n");
            server.upgrade("not the proof");
            game.awaitLine("no WebSocket handshake");

            server.accept();
            server.upgrade();
            Frame header = server.read();
            server.send(0x01, "{'type':'ope");
            server.send(0x89, "ping");
            assertThat(server.read()).isEqualTo(new Frame(0x8A, "ping"));
            server.send(0x80, "ned','line':1}");
            assertThat(ticks(readUntil(server, 4))).isEqualTo(range(0, 5));
            server.send(TEXT, "{'type':'error','line':3,'detail':'no \\'good\\''}");
            game.awaitLine("refused a record: no \"good\" {\"type\":\"state\",\"tick\":1,");
            server.send(TEXT, "{'type':'stored','line':2}");
            server.send(RESERVED, "");
            assertThat(server.read()).isEqualTo(new Frame(CLOSE, "03ea"));

            server.accept();
            server.upgrade();
            assertThat(server.read()).isEqualTo(header);
            server.send(TEXT, "{'type':'opened','line':4}");
            assertThat(ticks(readUntil(server, 4))).isEqualTo(range(3, 5));
            game.quit();
            assertThat(server.read()).isEqualTo(new Frame(CLOSE, "03e8"));
            server.sendHex("880203e8");
            assertThat(game.finish()).endsWith("dropped=1");
        }
    }

    @Test
    void aFullBacklogKeepsTheOldestAndReportsTheRest() throws IOException, GeneralSecurityException {
        try (var server = new ScriptedSocket()) {
            CppProgram game = sender(server.url(), 100, "backlog=2000");
            game.quit();
            server.accept();
            server.upgrade();
            server.read();
            server.send(TEXT, "{'type':'opened','line':1}");
            List<JsonNode> records = readUntil(server, 99);
            JsonNode report = records.remove(records.size() - 1);
            assertThat(ticks(records)).isNotEmpty().isEqualTo(range(0, records.size()));
            assertThat(report.get("name").asString()).isEqualTo("recordsDropped");
            assertThat(report.at("/fields/count").asInt()).isEqualTo(100 - records.size());
            server.read();
            server.sendHex("880203e8");
            assertThat(game.finish()).endsWith("dropped=" + (100 - records.size()));
        }
    }

    @Test
    void itQuitsWhenTheServerRefusesOrHangs() throws IOException {
        try (var server = new ScriptedSocket()) {
            CppProgram refused = sender(server.url(), 3);
            server.accept();
            server.answer("401 Unauthorized");
            refused.awaitLine("it wants a valid token");
            assertThat(refused.finish()).endsWith("dropped=3");

            CppProgram ignored = sender(server.url(), 3, "stopTimeout=0.2");
            server.accept();
            assertThat(ignored.finish())
                    .anyMatch(line -> line.endsWith("did not finish in time"))
                    .endsWith("dropped=3");
        }
    }

    private static CppProgram sender(String url, int count, String... options) throws IOException {
        return new CppProgram(Stream.concat(
                        Stream.<Object>of(CppProgram.FOLDER + "/target/thread/sender", url, count), Stream.of(options))
                .toArray());
    }

    private static List<JsonNode> readUntil(ScriptedSocket server, long lastTick) throws IOException {
        List<JsonNode> records = new ArrayList<>();
        while (!ticks(records).contains(lastTick)) {
            Frame frame = server.read();
            assertThat(frame.first()).isEqualTo(TEXT);
            frame.payload().lines().map(RecordJson.MAPPER::readTree).forEach(records::add);
        }
        return records;
    }

    private List<JsonNode> records(String session, String filters) {
        return service.get(session + "/records?limit=10000&" + filters).items();
    }

    private static Map<JsonNode, Long> counted(List<JsonNode> records) {
        return records.stream().collect(Collectors.groupingBy(record -> record, Collectors.counting()));
    }

    private static List<Long> ticks(List<JsonNode> records) {
        return records.stream().map(record -> record.get("tick").asLong()).toList();
    }

    private static List<Long> range(long from, long until) {
        return LongStream.range(from, until).boxed().toList();
    }
}
