package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.chunk.Row;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@Tag("store")
class StreamingTest {
    private static final Service SERVICE = Service.shared();
    private static final String LONG = SERVICE.record("{\"ticks\": 36000, \"sparse\": true}");

    @Test
    void theSessionComesFirstAndAgainWhenItChanges() throws InterruptedException {
        String session = SERVICE.record("{}");
        try (var viewer = new Viewer(SERVICE, session)) {
            assertThat(viewer.until("session").get("session"))
                    .isEqualTo(SERVICE.get(session).json());

            JsonNode renamed =
                    SERVICE.send("PATCH", session, "{\"name\": \"new\"}").json();
            assertThat(viewer.until("session").get("session")).isEqualTo(renamed);

            SERVICE.send("DELETE", session, "");
            assertThat(viewer.until("error").get("detail").asString()).contains("there is no session");
            assertThat(viewer.until(message -> message.has("closed"))).hasToString("{\"closed\":4404}");
        }
    }

    @Test
    void aRangeSendsItsTypesAndLeavesOutWhatTheViewerHas() throws InterruptedException {
        try (var viewer = new Viewer(SERVICE, SERVICE.record("{\"ticks\": 600}"))) {
            JsonNode first = viewer.send("{'type':'range','request':1,'from':120,'to':239,'types':['state']}")
                    .until("done");
            assertThat(viewer.rows).hasSize(2 * 120);
            assertThat(first).hasToString("{\"type\":\"done\",\"request\":1,\"chunks\":" + viewer.chunkIds + "}");

            JsonNode second = viewer.send("{'type':'range','request':2,'from':200,'to':240,'types':['state'],'have':"
                            + viewer.chunkIds + "}")
                    .until("done");
            assertThat(rookTicks(viewer)).isEqualTo(ticks(120, 359));
            assertThat(second.get("chunks").valueStream().map(JsonNode::asLong)).isEqualTo(viewer.chunkIds);
        }
    }

    @Test
    void aSeekCostsNoMoreAtTheEndOfALongSession() throws InterruptedException {
        try (var early = new Viewer(SERVICE, LONG);
                var late = new Viewer(SERVICE, LONG)) {
            // The game repeats every 50 ticks and chunks every 120, so these two ticks are alike.
            early.send("{'type':'range','request':1,'from':1210,'to':1210}").until("done");
            late.send("{'type':'range','request':1,'from':35410,'to':35410}").until("done");

            assertThat(late.chunkIds).hasSameSizeAs(early.chunkIds).hasSizeLessThan(16);
            assertThat(late.rows).hasSameSizeAs(early.rows);
            assertThat(late.rows).extracting(Row::entity).contains("door", "bullet35350", "bullet35400");
        }
    }

    @Test
    void aFollowerHasEachTickBeforeItIsAnnounced() throws InterruptedException {
        String live = SERVICE.start("?pace=realtime", "{\"ticks\": 600, \"tickRate\": 400}");
        try (var viewer = new Viewer(SERVICE, live)) {
            viewer.send("{'type':'follow','from':0}");
            JsonNode session;
            do {
                session = viewer.until(message -> message.has("followedFrom")).get("session");
                assertThat(rookTicks(viewer))
                        .containsAll(ticks(0, session.get("lastTick").asLong(-1)));
            } while (session.get("status").asString().equals("live"));

            assertThat(rookTicks(viewer)).isEqualTo(ticks(0, 599));
            assertThat(viewer.chunkIds).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    @Tag("slow-on-postgres")
    void aViewerThatStopsReadingHoldsNobodyUpAndMissesNothing() throws InterruptedException {
        // 36 MB of noise is more than the sockets' buffers take.
        String live = SERVICE.start("?pace=realtime", "{\"ticks\": 1200, \"tickRate\": 600, \"noise\": 30000}");
        try (var stalled = new Viewer(SERVICE, live);
                var reading = new Viewer(SERVICE, live)) {
            stalled.send("{'type':'follow','from':0}");
            reading.send("{'type':'follow','from':0}").until(StreamingTest::followedToTheEnd);
            assertThat(rookTicks(reading)).isEqualTo(ticks(0, 1199));

            stalled.send("{'type':'range','request':1,'from':0,'to':0,'types':[]}")
                    .send("{'type':'cancel','request':1}")
                    .send("{'type':'range','request':2,'from':0,'to':0,'types':[]}");
            assertThat(stalled.until("done").get("request").asInt()).isEqualTo(2);
            assertThat(stalled.chunkIds)
                    .as("the range overtook the backlog, so that was still in the store")
                    .hasSizeLessThan(reading.chunkIds.size());

            stalled.until(StreamingTest::followedToTheEnd);
            assertThat(stalled.chunkIds).isEqualTo(reading.chunkIds);
        }
    }

    @Test
    void unfollowingStopsTheChunksButNotTheSession() throws InterruptedException {
        String live = SERVICE.start("?pace=realtime", "{\"ticks\": 1000000}");
        try (var viewer = new Viewer(SERVICE, live)) {
            viewer.send("{'type':'follow','from':0}").until(message -> message.has("followedFrom"));
            viewer.send("{'type':'unfollow'}").until(message -> !message.has("followedFrom"));
            viewer.chunkIds.clear();

            viewer.until("session");
            viewer.until("session");

            assertThat(viewer.chunkIds).isEmpty();
        } finally {
            SERVICE.send("DELETE", live, "");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            nonsense                                                     |   | not JSON
            []                                                           |   | type must be one of
            {'type':'range','request':7,'from':0}                        | 7 | to must be a whole number
            {'type':'range','request':7,'from':0.5,'to':1}               | 7 | from must be a whole number
            {'type':'range','request':7,'from':2,'to':1}                 | 7 | from is 2, which is after to, 1
            {'type':'range','request':7,'from':0,'to':1,'types':['any']} | 7 | unknown record type 'any'
            {'type':'range','request':7,'from':0,'to':1,'have':3}        | 7 | have must be a list
            {'type':'follow','from':0,'typs':[]}                         |   | unknown key 'typs'
            """)
    void aWrongMessageGetsAnErrorAndTheConnectionGoesOn(String message, String request, String detail)
            throws InterruptedException {
        try (var viewer = new Viewer(SERVICE, LONG)) {
            JsonNode error = viewer.send(message).until("error");
            assertThat(error.get("detail").asString()).contains(detail);
            assertThat(error.path("request").asString(null)).isEqualTo(request);

            viewer.send("{'type':'range','request':8,'from':0,'to':0}").until("done");
            assertThat(viewer.rows).isNotEmpty();
        }
    }

    @Test
    void aPageOfAnotherOriginCannotConnect() {
        assertThatThrownBy(() -> new Viewer(SERVICE, LONG, "http://other.example"))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
    }

    private static boolean followedToTheEnd(JsonNode message) {
        return message.has("followedFrom")
                && message.at("/session/status").asString().equals("complete");
    }

    private static List<Long> rookTicks(Viewer viewer) {
        return viewer.rows.stream()
                .filter(row -> row.peer().equals("client1"))
                .map(Row::tick)
                .toList();
    }

    private static List<Long> ticks(long first, long last) {
        return LongStream.rangeClosed(first, last).boxed().toList();
    }
}
