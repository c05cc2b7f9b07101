package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SeriesTest {
    private static final Service SERVICE = Service.shared();
    private static final String SESSION = SERVICE.record("{\"ticks\": 1200, \"sparse\": true, \"pushed\": true}");

    @Test
    void eachPeerGetsItsBucketsAndTheValueThatHoldsBeforeThem() {
        List<JsonNode> peers = series("entity=rook&path=position.x&from=240&to=254&step=10");

        assertThat(json(peers.get(0))).isEqualTo("""
                {'peer':'client1','before':24.0,'buckets':[{'tick':240,'count':10,'min':24.1,'max':25.0,'last':25.0},\
                {'tick':250,'count':5,'min':25.1,'max':25.5,'last':25.5}]}""");
        assertThat(peers.get(1).get("before").asDouble()).isEqualTo(23.9);
        assertThat(series("entity=rook&path=position.x&peer=server&peer=nobody"))
                .hasSize(1);
    }

    @Test
    void aSpikeOfOneTickSurvivesInABucketOfTheWholeSession() {
        assertThat(buckets("type=move&path=fields.server.position.y&step=1200"))
                .isEqualTo("[{'tick':0,'count':1200,'min':0.0,'max':40.0,'last':0.0}]");
    }

    @Test
    void aStateHoldsFromLongBeforeUntilItsRemoval() {
        assertThat(json(series("entity=door&path=tick&from=1000").get(0)))
                .isEqualTo("{'peer':'server','before':0.0,'buckets':[]}");
        assertThat(buckets("entity=bullet100&path=tick&step=50")).isEqualTo("""
                [{'tick':100,'count':1,'min':100.0,'max':100.0,'last':100.0},\
                {'tick':150,'count':0,'min':null,'max':null,'last':null}]""");
        assertThat(series("entity=bullet100&path=tick&from=1000"))
                .allMatch(peer -> peer.get("before").isNull());
    }

    @Test
    void conditionsAndValuesSeeCompletedRecords() {
        assertThat(buckets("type=span&where=name=Evade&path=endTick&from=90&to=199&step=500"))
                .isEqualTo("[{'tick':90,'count':2,'min':170.0,'max':220.0,'last':220.0}]");
    }

    @Test
    void changesAndSumsReachBackBeforeTheRange() {
        JsonNode moved = series("entity=rook&peer=server&path=position&measure=change&from=240&to=240")
                .get(0);
        assertThat(moved.at("/buckets/0/last").asDouble()).isCloseTo(0.1, within(1e-9));
        assertThat(buckets("type=move&path=tick&sumOver=3&from=240&to=240")).contains("'last':" + (238 + 239 + 240.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            entity=rook                        | path
            path=a=1                           | path 'a=1', column 2: expected only a path
            path=tick&step=0                   | step is 0
            path=tick&to=10000&step=1          | it must be at least 2
            path=tick&from=5&to=4              | from is 5, which is after to, 4
            path=tick&to=9223372036854775807   | to is 9223372036854775807
            path=tick&measure=mean             | it must be value or change
            path=tick&sumOver=1001             | sumOver is 1001
            """)
    void aWrongRequestSaysWhy(String query, String detail) {
        SERVICE.get(SESSION + "/series?" + query).isProblem(400, detail);
    }

    private static List<JsonNode> series(String query) {
        return SERVICE.get(SESSION + "/series?" + query).items();
    }

    private static String buckets(String query) {
        return json(series(query).get(0).get("buckets"));
    }

    private static String json(JsonNode node) {
        return node.toString().replace('"', '\'');
    }
}
