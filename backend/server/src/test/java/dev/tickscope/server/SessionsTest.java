package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@Tag("store")
class SessionsTest {
    private final Service service = Service.shared();

    @Test
    void aFinishedRunDescribesItself() {
        String scenario = "{\"name\": \"a+b=c&d %zz\", \"description\": \"Żółw\", \"ticks\": 300, \"tickRate\": 30}";
        Service.Reply reply = service.send("POST", "/sessions?wait=true", scenario);

        JsonNode session = reply.json();
        assertThat(reply.status()).isEqualTo(201);
        assertThat(reply.text())
                .contains("\"name\":\"a+b=c&d %zz\",\"description\":\"Żółw\",\"status\":\"complete\",\"failure\":null")
                .contains("\"tickRate\":30,\"firstTick\":0,\"lastTick\":299")
                .contains("\"units\":\"cm\",\"up\":\"z\",\"handed\":\"left\",\"peers\":[\"server\",\"client1\"]");
        assertThat(session.get("recordCount").asInt())
                .as("two states a tick, six spans and the floor")
                .isEqualTo(607);
        String route = "/sessions/" + session.get("id").asString();
        assertThat(service.get(route).json()).isEqualTo(session);
        assertThat(service.get(route + "/scenario").text()).isEqualTo(scenario);
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/json", "application/yaml", "text/plain", "multipart/form-data", "nonsense"})
    void aScenarioMayClaimAnyContentType(String type) {
        Service.Reply reply = service.send(service.request("/api/v1/sessions?wait=true")
                .header("Content-Type", type)
                .header("Accept", "text/html")
                .POST(HttpRequest.BodyPublishers.ofString("{\"ticks\": 2}")));
        assertThat(reply.json().get("lastTick").asInt()).isEqualTo(1);
    }

    @Test
    void overridesReachTheSimulatorWithTheirCommas() {
        JsonNode one = service.get(service.start("?set=name=a,b", "{}")).json();
        JsonNode two = service.get(service.start("?wait=true&set=name=c,d&set=ticks=5", "{}"))
                .json();

        assertThat(one.get("name").asString()).isEqualTo("a,b");
        assertThat(two.get("lastTick").asInt()).isEqualTo(4);
        assertThat(two.get("overrides")).hasToString("[\"name=c,d\",\"ticks=5\"]");
    }

    @Test
    void theListIsPagedNewestFirstAndSearchable() {
        for (int i = 0; i < 5; i++) {
            service.record("{\"name\": \"Paged " + i + "\", \"description\": \"100% _odd_ 'text'\", \"ticks\": 1}");
        }
        service.record("{\"name\": \"Paged too\", \"description\": \"1000 xoddx\", \"ticks\": 1}");

        List<String> names = new ArrayList<>();
        String cursor = "";
        for (int page = 0; page < 3; page++) {
            JsonNode found = service.get("/sessions?limit=2&q=pAGED+100%25+_odd_+'" + cursor)
                    .json();
            found.get("items").forEach(session -> names.add(session.get("name").asString()));
            assertThat(found.get("next").isNull()).isEqualTo(page == 2);
            cursor = "&cursor=" + found.get("next").asString("");
        }
        assertThat(names).containsExactly("Paged 4", "Paged 3", "Paged 2", "Paged 1", "Paged 0");
    }

    @Test
    void aPatchChangesOnlyWhatItNames() {
        String route = service.record("{\"name\": \"before\", \"description\": \"kept\", \"ticks\": 1}");

        JsonNode session = service.send("PATCH", route, "{\"name\": \"after\", \"tags\": [\"Stairs\", \"Stairs\"]}")
                .json();

        assertThat(session.get("name").asString()).isEqualTo("after");
        assertThat(session.get("description").asString()).isEqualTo("kept");
        assertThat(session.get("tags")).hasToString("[\"Stairs\"]");
        assertThat(service.get("/sessions?q=stairs").items()).containsExactly(session);

        service.send("PATCH", route, "{\"name\": \"x\", \"status\": \"live\"}").isProblem(400, "'status'");
        service.send("PATCH", route, "{\"name\": \" \"}").isProblem(400, "name is empty");
        service.send("PATCH", route, "{\"tags\": \"one\"}").isProblem(400, "tags must be a list");
        service.send("PATCH", route, "{\"tags\": [7]}").isProblem(400, "a tag must be text");
        service.send("PATCH", route, "{\n\"name\" 1}").isProblem(400, "line 2");
        assertThat(service.get(route).json()).isEqualTo(session);
    }

    @Test
    void aWrongScenarioLeavesNothingBehind() {
        int before = service.get("/sessions?limit=1000").items().size();

        service.send("POST", "/sessions", "oops").isProblem(400, "line 1");
        service.send("POST", "/sessions", "").isProblem(400, "empty");
        service.send("POST", "/sessions", "{\"file\": \"../pom.xml\"}").isProblem(400, "no file '../pom.xml'");
        service.send("POST", "/sessions", "{\"name\": \"" + "n".repeat(201) + "\"}")
                .isProblem(400, "the limit is 200");
        service.send("POST", "/sessions?pace=slow", "{}").isProblem(400, "pace", "realtime");

        assertThat(service.get("/sessions?limit=1000").items()).hasSize(before);
    }

    @Test
    void aRunThatBreaksIsFailedAndKeepsItsEarlierTicks() {
        String route = service.record("{\"failAt\": 250}");

        JsonNode session = service.get(route).json();
        assertThat(session.get("status").asString()).isEqualTo("failed");
        assertThat(session.get("failure").asString()).contains("tick 250", "planted fault");
        assertThat(service.get(route + "/ticks/" + session.get("lastTick") + "?type=state")
                        .items())
                .hasSize(2);
    }

    @Test
    @Tag("slow-on-postgres")
    void runsAreBoundedAndDeletingOneStopsIt() {
        List<String> live = new ArrayList<>();
        for (int i = 0; i < 32; i++) {
            live.add(service.start("?pace=realtime", "{\"ticks\": 1000000}"));
        }
        service.send("POST", "/sessions", "{}").isProblem(429, "32");

        for (String route : live) {
            assertThat(service.get(route).json().get("status").asString()).isEqualTo("live");
            assertThat(service.send("DELETE", route, "").status()).isEqualTo(204);
            service.get(route).isProblem(404, "there is no session");
            service.get(route + "/records").isProblem(404, "there is no session");
        }
        assertThat(service.send("POST", "/sessions?wait=true", "{}").status()).isEqualTo(201);
    }

    @Test
    void aSessionKeepsItsFilesWhenTheUploadChanges() {
        assertThat(service.send("PUT", "/assets/maps/hall%20one.obj", "abc").status())
                .isEqualTo(201);
        assertThat(service.get("/assets").text())
                .as("the SHA-256 of abc is in its standard")
                .contains("{\"name\":\"maps/hall one.obj\",\"size\":3,\"sha256\":\"ba7816bf8f01cfea414140de5dae2223");
        String kept = service.record("{\"file\": \"maps/hall one.obj\", \"ticks\": 1}");
        String deleted = service.record("{\"file\": \"maps/hall one.obj\", \"ticks\": 1}");

        assertThat(service.send("PUT", "/assets/maps/hall%20one.obj", "new").status())
                .isEqualTo(200);
        service.send("DELETE", deleted, "");

        assertThat(service.get(kept + "/assets/level.ply").text()).isEqualTo("ABC");
        assertThat(service.get(kept + "/assets/maps/hall%20one.obj").text()).isEqualTo("abc");
        assertThat(service.send("POST", kept + "/ticks/0/checks", "[{\"shape\": \"line\"}]")
                        .text())
                .contains("\"level\":\"ABC\"");
        String later = service.record("{\"file\": \"maps/hall one.obj\", \"ticks\": 1}");
        assertThat(service.get(later + "/assets/level.ply").text()).isEqualTo("NEW");
        service.get(kept + "/assets/other.ply").isProblem(404, "no asset 'other.ply'");
    }
}
