package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The rook is at x = tick / 10 on the server, and a tick ahead of that on the client. */
class HeatTest {
    private static final Service SERVICE = Service.shared();
    private static final String SESSION = SERVICE.record("{\"ticks\": 1000, \"sparse\": true, \"pushed\": true}");

    @Test
    void statesFallInTheNearestCellWhichNamesItsFirst() {
        assertThat(cells("type=state&peer=server&entity=rook&cell=40"))
                .containsExactly("200 in [0,0,0] from 0", "400 in [1,0,0] from 200", "400 in [2,0,0] from 600");
    }

    @Test
    void aRecordWithNoPlaceTakesItsEntitysInItsOwnWorld() {
        assertThat(cells("type=event&cell=0.1")).containsExactly("1 in [299,0,0] from 299", "1 in [304,0,0] from 303");
    }

    @Test
    void everyMoveFindsItsStateAcrossChunks() {
        assertThat(cells("type=move&cell=40"))
                .containsExactly(
                        "199 in [0,0,0] from 0",
                        "400 in [1,0,0] from 199",
                        "400 in [2,0,0] from 599",
                        "1 in [3,0,0] from 999");
    }

    @Test
    void recordsThatAreNowhereAreCounted() {
        JsonNode page = heat("type=span&where=name=Match&cell=1");

        assertThat(page.get("cells")).isEmpty();
        assertThat(page.get("unplaced").asInt()).isEqualTo(1);
    }

    @Test
    void theNextPageGoesOnWhereTheLastStopped() {
        String query = "type=state&peer=server&entity=rook&cell=40&limit=700";
        JsonNode first = heat(query);

        assertThat(first.get("lastTick").asLong()).isEqualTo(699);
        assertThat(cells(query + "&cursor=" + first.get("next").asString())).containsExactly("300 in [2,0,0] from 700");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "cell=0", "cell=-1", "cell=NaN", "cell=Infinity", "cell=wide"})
    void aCellMustBeALength(String query) {
        Service.Reply reply = SERVICE.get(SESSION + "/heat?" + query);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.text()).contains("cell");
    }

    private static JsonNode heat(String query) {
        return SERVICE.get(SESSION + "/heat?" + query).json();
    }

    private static List<String> cells(String query) {
        return heat(query)
                .get("cells")
                .valueStream()
                .map(cell -> cell.get("count") + " in " + cell.get("index") + " from " + cell.get("tick"))
                .toList();
    }
}
