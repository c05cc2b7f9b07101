package dev.tickscope.simulation.net;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.MOVE;
import static dev.tickscope.recording.RecordType.SHAPE;
import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PredictionTest {
    private static final String WALK = "{tick: 0, move: [1, 0]}";

    private static Played pushed(String link, String velocity, String... inputs) {
        return Script.onAFloor(150)
                .with("clients: {client1: {" + link + "}}")
                .pawn("name: rook, client: client1, orders: [{tick: 40, push: " + velocity + "}]", inputs)
                .play();
    }

    private static double finalGap(Played played) {
        return played.last().position.distance(played.at(played.scenario.ticks() - 1, 1, 0).position);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "100 | RoadieRun | {tick: 0, look: 90, move: [1, 0], press: action}, {tick: 90, release: action}",
                "150 | Evade | {tick: 20, doubleTap: left}",
                "150 | Mantle | " + Script.TAKE_COVER + ", {tick: 70, press: action, release: action}"
            })
    void onACleanLinkTheServerRunsTheSameMovesOneLatencyLater(int latency, String move, String inputs) {
        Played played = Script.atTheSandbags(220)
                .rookOver("latencyMs: " + latency, inputs)
                .play();

        JsonNode client = played.only(SPAN, "peer=client1", "name=" + move);
        JsonNode server = played.only(SPAN, "peer=server", "name=" + move);
        assertThat(server.path("tick").asInt() - client.path("tick").asInt()).isEqualTo(latency * 60 / 1000);
        assertThat(server.path("fields").path("endSeq").asInt())
                .isEqualTo(client.path("endTick").asInt());
        assertThat(server.path("fields").path("endSeq"))
                .isEqualTo(client.path("fields").path("endSeq"));
        assertThat(played.find(MOVE, "outcome!=acked")).isEmpty();
    }

    @Test
    void theStateThatAMoveStartsFromPicksHowItIsSent() {
        Played played = Script.atTheSandbags(260)
                .rookOver(
                        "latencyMs: 50", Script.TAKE_COVER, "{tick: 70, press: action}", "{tick: 190, doubleTap: left}")
                .play();

        assertThat(Stream.of(5, 60, 120, 160, 200)
                        .map(seq -> played.only(MOVE, "seq=" + seq).path("name").asString()))
                .containsExactly(
                        "ServerMove", "CoverServerMove", "MantleServerMove", "RoadieServerMove", "RMServerMove");
    }

    @Test
    void equalMovesAreCombinedButNotAcrossAChangeOrUnderRootMotion() {
        Played played = Script.onAFloor(150)
                .rookOver(
                        "latencyMs: 50, sendRate: 15", WALK, "{tick: 22, press: crouch}", "{tick: 60, doubleTap: left}")
                .play();

        assertThat(played.ticksOf(MOVE, "fields.entrySeq=19", "fields.combined=4"))
                .containsExactly(16, 17, 18, 19);
        assertThat(played.ticksOf(MOVE, "fields.combined=2")).containsExactly(20, 21, 22, 23);
        assertThat(played.find(MOVE, "name=RMServerMove", "fields.combined>1")).isEmpty();
        assertThat(played.only(MOVE, "seq=22").path("flags").asInt()).isEqualTo(0x02);
        assertThat(played.find(MOVE, "tick<140", "outcome=acked")).hasSize(140);
    }

    @Test
    void theNextMoveCoversALostOne() {
        Played played = Script.onAFloor(60)
                .rookOver("latencyMs: 50, outages: [{from: 30, to: 32}]", WALK)
                .play();

        assertThat(played.ticksOf(MOVE, "outcome=lost", "fields.coveredBy=nextMove", "fields.ranTick=36"))
                .containsExactly(30, 31, 32);
        assertThat(played.corrections()).isEmpty();
    }

    @Test
    void aLostImportantMoveIsResentUntilItIsAcknowledged() {
        Played played = Script.onAFloor(120)
                .rookOver("latencyMs: 50, outages: [{from: 30, to: 36}]", WALK, "{tick: 30, doubleTap: left}")
                .play();

        JsonNode resent = played.only(MOVE, "seq=30", "outcome=acked", "fields.packetLost=true");
        assertThat(resent.path("fields").path("resentTick").asInt()).isEqualTo(37);
        assertThat(played.ticksOf(SPAN, "peer=server")).containsExactly(40);
        assertThat(played.corrections()).isEmpty();
    }

    @Test
    void staleMovesAndDuplicatesAreDropped() {
        Played played = Script.onAFloor(90)
                .rookOver("latencyMs: 50, duplication: 1, spikes: [{from: 30, to: 30, extraMs: 100}]", WALK)
                .play();

        assertThat(played.only(MOVE, "outcome=unanswered", "fields.unanswered=stale")
                        .path("arrivedTick")
                        .asInt())
                .isEqualTo(39);
        assertThat(played.last().position).isEqualTo(played.at(86, 1, 0).position);
    }

    @Test
    void theServerMovesASilentPawnOnlyOnceItHasHeardFromIt() {
        Played silent = Script.onAFloor(120)
                .rookOver("outages: [{from: 50, to: 200}]", WALK)
                .play();
        Played unheard = Script.onAFloor(120).rookOver("loss: 1", WALK).play();

        assertThat(silent.at(64).position).isEqualTo(silent.at(49).position);
        assertThat(silent.at(65).position.x() - silent.at(64).position.x()).isCloseTo(5, within(1e-9));
        assertThat(unheard.last().seq).isEqualTo(-1);
    }

    @Test
    void aLongOutageOverflowsAndThenConverges() {
        Played played = Script.onAFloor(480)
                .rookOver(
                        "latencyMs: 50, outages: [{from: 60, to: 239}]",
                        WALK,
                        "{tick: 120, look: 90}",
                        "{tick: 400, move: [0, 0]}")
                .play();

        assertThat(played.find(EVENT, "name=savedMoveOverflow", "fields.dropped=96"))
                .isNotEmpty();
        assertThat(played.corrections())
                .isNotEmpty()
                .allMatch(event -> event.path("tick").asInt() < 270);
        assertThat(finalGap(played)).isZero();
    }

    /** A push of v slides a standing pawn by v/60 less one step's braking, and so on. */
    @ParameterizedTest
    @CsvSource({"100, false", "110, true"})
    void onlyASquaredErrorAbove3IsCorrected(int speed, boolean corrected) {
        Played played = pushed("latencyMs: 50", "[" + speed + ", 0, 0]");

        assertThat(played.corrections().isEmpty()).isEqualTo(!corrected);
        assertThat(finalGap(played)).isCloseTo(corrected ? 0 : (2 * speed - 3 * 2048 / 60.0) / 60, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"200, 6", "2000, 3"})
    void correctionsAreSpacedAndWrongMovesBetweenThemGoUnanswered(int speed, int spacing) {
        Played played = pushed("latencyMs: 150", "[" + speed + ", 0, 0]");

        List<Integer> corrected = played.ticksOf(MOVE, "outcome=corrected");
        assertThat(corrected.subList(0, 3)).containsExactly(32, 32 + spacing, 32 + 2 * spacing);
        assertThat(played.ticksOf(MOVE, "fields.unanswered=tooSoon")).startsWith(33, 34);
    }

    @Test
    void aReplayKeepsTheWrongPredictionAndMarksItsChecks() {
        Played played = pushed("latencyMs: 50", "[0, 900, 0]", WALK);

        assertThat(played.corrections().get(0).path("tick").asInt()).isEqualTo(44);
        assertThat(played.find(STATE, "peer=client1", "tick<44", "position.y!=0"))
                .isEmpty();
        assertThat(played.find(CHECK, "tick=44", "name=floor", "fields.replayed=true").stream()
                        .map(check -> check.path("fields").path("seq").asInt()))
                .containsExactly(39, 40, 41, 42, 43);
        assertThat(played.at(44, 1, 0).position).isEqualTo(played.at(47).position);
    }

    @Test
    void aReplayClaimsTheSlotAgainAndLeaksNoClaim() {
        Played played = Script.atTheSandbags(200)
                .with("clients: {client1: {latencyMs: 150}}")
                .pawn(
                        "name: rook, client: client1, orders: [{tick: 12, push: [0, 300, 0]}]",
                        Script.TAKE_COVER,
                        "{tick: 120, move: [-1, 0]}")
                .play();

        assertThat(played.find(DECISION, "name=Run2MidCover", "outcome=started", "fields.replayed=true"))
                .isNotEmpty();
        assertThat(played.find(STATE, "tick=100", "fields.coverSlot=sandbags#1"))
                .hasSize(2);
        assertThat(played.find(SHAPE, "layer=claims")).hasSize(2).allMatch(claim -> claim.has("endTick"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "damage: 1200 | latencyMs: 50 | fields.diedDuring=None",
                "damage: 1 | latencyMs: 50 | fields.inCombat=true",
                "damage: 0 | 'outages: [{from: 20, to: 150}]' | fields.coverType=none"
            })
    void aDifferenceThatMovesNothingIsCorrectedToo(String order, String link, String agreed) {
        Played played = Script.atTheSandbags(220)
                .with("clients: {client1: {" + link + "}}")
                .pawn(
                        "name: rook, client: client1, feet: [364, 0, 0], inCombat: null, orders: [{tick: 200, " + order
                                + "}]",
                        "{tick: 30, press: action, release: action}")
                .play("net.maxSavedMoves=50");

        assertThat(played.find(STATE, "tick=199", agreed).size()).isEqualTo(link.startsWith("outages") ? 2 : 0);
        assertThat(played.find(STATE, "tick=219", agreed)).hasSize(2);
    }

    @Test
    void aHighTickRateStillHoldsARoundTripOfMoves() {
        Played played = Script.onAFloor(400).rookOver("latencyMs: 250", WALK).play("tickRate=240");

        assertThat(played.find(EVENT)).isEmpty();
    }

    @Test
    void aClientsPawnPlaysAsTheServersOwnWould() {
        String inputs = Script.TAKE_COVER + ", {tick: 50, move: [0.62, 0.3], look: [0, 20]}, {tick: 70, press: action}";
        Played own = Script.atTheSandbags(200).rook(inputs).play();
        Played remote = Script.atTheSandbags(200).rookOver("", inputs).play();

        assertThat(own.last().move()).isEqualTo("RoadieRun");
        assertThat(remote.last().position).isEqualTo(own.last().position);
    }

    @Test
    void sixteenClientsEachHaveAStateForEveryPawnOnEveryTick() {
        Script script = Script.onAFloor(20);
        StringBuilder clients = new StringBuilder();
        for (int n = 1; n <= 16; n++) {
            clients.append("c").append(n).append(": {latencyMs: 30}, ");
            script.pawn("name: p" + n + ", client: c" + n + ", feet: [0, " + 200 * n + ", 0]", WALK);
        }
        Played played = script.pawn("name: host")
                .with("server: listen\nclients: {" + clients + "}")
                .play();

        assertThat(played.find(STATE)).hasSize(17 * 17 * 20);
        assertThat(played.corrections()).isEmpty();
    }
}
