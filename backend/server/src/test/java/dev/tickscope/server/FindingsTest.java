package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("store")
class FindingsTest {
    private static final Service SERVICE = Service.shared();
    private static final String PUSHED = SERVICE.record("{\"ticks\": 400, \"pushed\": true}");

    @Test
    void theFindingsPointAtTheirRecordsAndAreTheSameWhenKept() {
        JsonNode findings = SERVICE.get(PUSHED + "/findings").json();

        assertThat(findings.get("totals")).hasToString("{\"correction\":1}");
        assertThat(findings.at("/items/0/kind").asString()).isEqualTo("correction");
        assertThat(findings.at("/items/0/record/id").asString()).isEqualTo("snap");
        assertThat(SERVICE.get(PUSHED + "/findings?kind=correction").json()).isEqualTo(findings);
        assertThat(SERVICE.get(PUSHED + "/findings?kind=jump").items()).isEmpty();
    }

    @Test
    void aLiveSessionGainsFindings() throws InterruptedException {
        String live = SERVICE.start("?pace=realtime", "{\"ticks\": 1000000, \"tickRate\": 1000, \"pushed\": true}");
        List<JsonNode> findings = SERVICE.get(live + "/findings").items();
        for (int tries = 0; findings.isEmpty() && tries < 600; tries++) {
            Thread.sleep(50);
            findings = SERVICE.get(live + "/findings").items();
        }

        assertThat(findings)
                .extracting(finding -> finding.at("/record/tick").asInt())
                .containsExactly(303);
        assertThat(SERVICE.get(live).json().get("status").asString()).isEqualTo("live");
        SERVICE.send("DELETE", live, "");
        SERVICE.get(live + "/findings").isProblem(404, "no session");
    }

    @Test
    void fieldsAndMatchesComeFromTheSession() {
        assertThat(SERVICE.get(PUSHED + "/fields").items())
                .extracting(JsonNode::toString)
                .contains("{\"type\":\"span\",\"path\":\"name\",\"values\":[\"Evade\"],\"min\":null,\"max\":null}");

        JsonNode page = SERVICE.get(PUSHED + "/matches?type=state&peer=server&where=position.x%3E=30")
                .json();
        assertThat(page.get("searchedTo").asInt()).isEqualTo(399);
        assertThat(page.get("items")).hasSize(1);
        assertThat(page.at("/items/0/record/tick").asInt()).isEqualTo(300);
        assertThat(page.at("/items/0/lastTick").asInt()).isEqualTo(399);
        assertThat(SERVICE.get(PUSHED + "/matches?from=400").items()).isEmpty();
    }

    @Test
    void wrongRequestsSayWhy() {
        SERVICE.get(PUSHED + "/findings?kind=lag").isProblem(400, "'lag'", "correction");
        SERVICE.get(PUSHED + "/findings?limit=501").isProblem(400, "500");
        SERVICE.get(PUSHED + "/matches?where=name").isProblem(400, "column 5");
    }

    @Test
    void sessionsAreListedByWholeTags() {
        String one = SERVICE.record("{\"ticks\": 1, \"name\": \"shelved one\"}");
        String two = SERVICE.record("{\"ticks\": 1, \"name\": \"shelved two\"}");
        SERVICE.record("{\"ticks\": 1, \"name\": \"shelved three\"}");
        SERVICE.send("PATCH", one, "{\"tags\": [\"net\", \"q1\"]}").json();
        SERVICE.send("PATCH", two, "{\"tags\": [\"network\", \"a \\\"net\", \"q1\"]}")
                .json();

        assertThat(names("tag=net")).containsExactly("shelved one");
        assertThat(names("tag=q1&withoutTag=net")).containsExactly("shelved two");
        assertThat(names("withoutTag=q1")).containsExactly("shelved three");
    }

    private static List<String> names(String filter) {
        return SERVICE.get("/sessions?q=shelved&" + filter).items().stream()
                .map(session -> session.get("name").asString())
                .toList();
    }
}
