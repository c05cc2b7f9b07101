package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A game in metres with Y up, whose server is called host and whose client's clock is 5,000 ticks ahead. */
class OwnGameTest {
    private static final Service SERVICE = Service.shared();

    private final String route = "/sessions/"
            + SERVICE.send("POST", "/imports?format=jsonl", recording())
                    .json()
                    .get("id")
                    .asString();

    /** From move 10 on, the host has the hero half a metre further, because it pushed him. */
    private static String recording() {
        String lines = IntStream.rangeClosed(0, 10)
                .mapToObj(n -> String.format(
                        Locale.ROOT,
                        "{'type':'move','tick':%d,'peer':'ann','entity':'hero','arrivedTick':%d,'outcome':'%s',"
                                + "'fields':{'client':{'position':[%d,1,0]},'server':{'position':[%d,1,%s]}}}\n"
                                + "{'type':'state','tick':%d,'peer':'host','entity':'hero','position':[%d,1,0]}\n",
                        5000 + n,
                        n + 2,
                        n < 10 ? "acked" : "corrected",
                        n,
                        n,
                        n < 10 ? "0" : "0.5",
                        n + 2,
                        n))
                .collect(Collectors.joining());
        return ("{'type':'session','units':'m','up':'y','handed':'right'}\n" + lines
                        + "{'type':'event','tick':12,'peer':'host','entity':'hero','name':'serverEffect',"
                        + "'fields':{'effect':'push','seq':9}}\n"
                        + "{'type':'event','tick':5014,'peer':'ann','entity':'hero','name':'correction'}\n")
                .replace('\'', '"');
    }

    @Test
    void peersHaveTheirOwnTicksAndTheServerIsWhoSendsNoMoves() {
        JsonNode peers = SERVICE.get(route + "/peers").json();

        assertThat(SERVICE.get(route).json().get("source").asString()).isEqualTo("import");
        assertThat(peers.get("server").asString()).isEqualTo("host");
        assertThat(peers.get("items").valueStream().map(JsonNode::toString))
                .containsExactlyInAnyOrder(
                        "{\"name\":\"ann\",\"firstTick\":5000,\"lastTick\":5014}",
                        "{\"name\":\"host\",\"firstTick\":2,\"lastTick\":12}");
    }

    @Test
    void aCorrectionWithoutAnIdIsExplainedOnTheAlignedClocks() {
        SERVICE.send("PATCH", route, "{\"peerOffsets\": {\"ann\": -5000}}");
        JsonNode explanation = SERVICE.get(route + "/explanation?peer=ann&entity=hero&tick=14&aligned=true")
                .json();

        assertThat(explanation.at("/firstMove/tick").asLong()).isEqualTo(10);
        assertThat(explanation.at("/difference/server")).hasToString("[10,1,0.5]");
        assertThat(explanation.at("/evidence/0/record/peer").asString()).isEqualTo("host");
        SERVICE.get(route + "/explanation?peer=ann&tick=5014&aligned=true").isProblem(404, "no correction");
    }

    @Test
    void aLevelThatCannotBeReadIsRefused() {
        SERVICE.send("PUT", route + "/level?name=a.obj&units=ft", "v 0 0 0").isProblem(400, "units is 'ft'");
        SERVICE.get(route + "/meshes/nowhere.obj").isProblem(404, "'nowhere.obj'");

        assertThat(SERVICE.get(route + "/level").json().get("asset").isNull()).isTrue();
    }
}
