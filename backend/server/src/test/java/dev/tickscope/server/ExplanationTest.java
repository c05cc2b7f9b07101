package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ExplanationTest {
    private static final Service SERVICE = Service.shared();
    private static final String ROUTE = SERVICE.record("{\"ticks\": 400, \"pushed\": true}") + "/explanation";

    @ParameterizedTest
    @ValueSource(strings = {"snap", "snap&tick=303", "m300"})
    void explainsACorrectionOrItsMove(String record) {
        JsonNode explanation =
                SERVICE.get(ROUTE + "?peer=client1&record=" + record).json();

        assertThat(explanation.get("cause").asString()).isEqualTo("serverEffect");
        assertThat(explanation.get("firstMove")).hasToString("{\"seq\":300,\"tick\":300,\"id\":\"m300\"}");
        assertThat(explanation.get("difference"))
                .hasToString("{\"field\":\"position\",\"client\":[300.0,0.0,0.0],\"server\":[300.0,40.0,0.0]}");
        assertThat(explanation.at("/group/first/id").asString()).isEqualTo("snap");
        assertThat(explanation.at("/evidence/0/record/name").asString()).isEqualTo("serverEffect");
    }

    @Test
    void saysWhatIsWrongWithTheRequest() {
        SERVICE.get(ROUTE + "?peer=server&record=snap").isProblem(404, "'server'", "'snap'");
        SERVICE.get(ROUTE + "?peer=client1&record=snap&tick=7").isProblem(404, "tick 7");
        SERVICE.get(ROUTE + "?peer=client1&record=m7").isProblem(400, "not corrected");
        SERVICE.get(ROUTE + "?peer=client1").isProblem(400, "record");
    }
}
