package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PeerOffsetsTest {
    private final Service service = Service.shared();

    @Test
    void offsetsAreReplacedWholeAndTravelWithAnExportWhileRecordsKeepTheirTicks() {
        String session = imported("{\"type\":\"session\"}\n{\"type\":\"event\",\"tick\":7,\"peer\":\"a\"}\n");
        assertThat(offsets(session)).isEqualTo("{}");

        service.send("PATCH", session, "{\"peerOffsets\":{\"b\":1}}").json();
        service.send("PATCH", session, "{\"peerOffsets\":{\"a\":-3}}").json();
        service.send("PATCH", session, "{\"name\":\"other\"}").json();
        String copy = imported(service.get(session + "/export?format=jsonl").text());

        assertThat(offsets(copy)).isEqualTo("{\"a\":-3}");
        assertThat(service.get(copy + "/records").items().get(0).get("tick").asInt())
                .isEqualTo(7);
    }

    @Test
    void aWrongChangeChangesNothing() {
        String session = imported("{\"type\":\"session\",\"peerOffsets\":{\"a\":2}}\n");

        service.send("PATCH", session, "{\"peerOffsets\":{\"a\":1.5}}").isProblem(400, "'a' has 1.5", "whole");
        service.send("PATCH", session, "{\"peerOffsets\":[1]}").isProblem(400, "must be an object");
        service.send("PATCH", session, "{\"peerOffsets\":{},\"name\":\"\"}").isProblem(400, "name is empty");

        assertThat(offsets(session)).isEqualTo("{\"a\":2}");
    }

    private String imported(String lines) {
        return "/sessions/"
                + service.send("POST", "/imports?format=jsonl", lines)
                        .json()
                        .get("id")
                        .asString();
    }

    private String offsets(String session) {
        return service.get(session).json().get("peerOffsets").toString();
    }
}
