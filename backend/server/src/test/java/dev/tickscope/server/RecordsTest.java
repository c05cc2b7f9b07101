package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.TreeWriter;
import dev.tickscope.recording.simulator.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RecordsTest {
    private static final String SCENARIO = "{\"ticks\": 1000, \"sparse\": true}";
    private static final Service SERVICE = Service.shared();
    private static final String SESSION = SERVICE.record(SCENARIO);

    @ParameterizedTest
    @ValueSource(ints = {37, 10_000})
    void pagesHoldEveryRecordOnceInTickOrder(int limit) {
        List<JsonNode> read = readAll("limit=" + limit);

        assertThat(read).extracting(record -> record.get("tick").asLong()).isSorted();
        assertThat(read).containsExactlyInAnyOrderElementsOf(recordedWithoutTheStore());
    }

    @Test
    void filtersAndConditionsAllApply() {
        assertThat(SERVICE.get(SESSION
                                + "/records?type=state&peer=client1&entity=rook&from=100&to=200"
                                + "&where=position.x%3E=15.3&where=position.x%3C15.6")
                        .items())
                .extracting(record -> record.get("position").toString())
                .containsExactly("[15.3,0.0,0.0]", "[15.4,0.0,0.0]", "[15.5,0.0,0.0]");
    }

    @Test
    void aRangeHasWhatLastsIntoItButNoEarlierStates() {
        assertThat(readAll("from=719&to=720&peer=server&limit=1"))
                .extracting(RecordsTest::describe)
                .containsExactlyInAnyOrder(
                        "floor@0",
                        "Match@0",
                        "Evade@650-720",
                        "Evade@700-770",
                        "rook@719",
                        "rook@720",
                        "bullet650@720");
    }

    @Test
    void aConditionSeesACompletionFromALaterChunk() {
        assertThat(readAll("where=endTick=170&to=100"))
                .extracting(RecordsTest::describe)
                .containsExactly("Evade@100-170");
    }

    @Test
    void eachTickHasWhatIsInForce() {
        for (int tick = 0; tick < 920; tick += 7) {
            List<String> expected = new ArrayList<>(List.of("floor@0", "Match@0", "door@0", "rook@" + tick));
            for (int start = 0; start <= tick; start += 50) {
                if (tick <= start + 70) {
                    expected.add("Evade@" + start + "-" + (start + 70));
                }
                if (tick < start + 70) {
                    expected.add("bullet" + start + "@" + start);
                }
            }
            assertThat(SERVICE.get(SESSION + "/ticks/" + tick + "?peer=server").items())
                    .as("tick " + tick)
                    .extracting(RecordsTest::describe)
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void checksAreAnsweredInOrderFromTheStatesOfTheirTick() {
        String route = SERVICE.record("{}") + "/ticks/130/checks";
        String body = IntStream.range(0, 2000)
                .mapToObj(i -> "{\"shape\": \"line\", \"name\": \"" + i + "\"}")
                .collect(Collectors.joining(",", "[", "]"));

        List<JsonNode> answers = SERVICE.send("POST", route, body).items();

        assertThat(answers)
                .extracting(check -> check.get("name").asInt())
                .containsExactlyElementsOf(IntStream.range(0, 2000).boxed().toList());
        assertThat(answers.get(0).get("states")).hasToString("[\"server@130\",\"client1@130\"]");
    }

    @Test
    void theQueryGivesChecksTheirDefaults() {
        String body = "[{\"shape\": \"line\"}, {\"shape\": \"line\", \"peer\": \"server\", \"flags\": []}]";

        assertThat(SERVICE.send("POST", SESSION + "/ticks/0/checks?peer=client1&flags=world,pawns", body)
                        .items())
                .extracting(check ->
                        check.get("peer").asString() + check.get("flags").asString())
                .containsExactly("client1[\"world\",\"pawns\"]", "server[]");
    }

    @Test
    void aWrongCheckIsNamedByItsIndex() {
        String route = SESSION + "/ticks/0/checks";

        SERVICE.send("POST", route, "[{\"shape\": \"line\"}, {}]").isProblem(400, "checks[1]", "shape is missing");
        SERVICE.send("POST", route, "[7]").isProblem(400, "checks[0]", "object");
        SERVICE.send("POST", route, "{}").isProblem(400, "list");
        SERVICE.send("POST", route, "[" + "{},".repeat(10_000) + "{}]").isProblem(400, "10001", "10000");
        SERVICE.send("POST", SESSION + "/ticks/1000/checks", "[]").isProblem(404, "0 to 999");
    }

    private static List<JsonNode> readAll(String query) {
        List<JsonNode> records = new ArrayList<>();
        String cursor = "";
        while (cursor != null) {
            JsonNode page = SERVICE.get(SESSION + "/records?" + query + cursor).json();
            page.get("items").forEach(records::add);
            cursor = page.get("next").isNull()
                    ? null
                    : "&cursor=" + page.get("next").asString();
            assertThat(records).hasSizeLessThan(10_000);
        }
        return records;
    }

    private static List<JsonNode> recordedWithoutTheStore() {
        List<JsonNode> records = new ArrayList<>();
        var completions = new Completions();
        Simulation simulation = new FakeSimulator().load(SCENARIO.getBytes(UTF_8), List.of(), name -> Optional.empty());
        Simulation.Run run = simulation.start(new TreeWriter(record -> {
            if (!completions.absorb(record)) {
                records.add(record);
            }
        }));
        IntStream.range(0, simulation.ticks()).forEach(tick -> run.step());
        return RecordJson.MAPPER
                .readTree(RecordJson.MAPPER.writeValueAsString(records))
                .valueStream()
                .toList();
    }

    private static String describe(JsonNode record) {
        String name = record.path(record.has("name") ? "name" : "entity").asString();
        return name + "@" + record.get("tick") + (record.has("endTick") ? "-" + record.get("endTick") : "");
    }
}
