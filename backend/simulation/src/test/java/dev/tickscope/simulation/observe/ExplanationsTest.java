package dev.tickscope.simulation.observe;

import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.explain.Cause;
import dev.tickscope.recording.explain.Explanation;
import dev.tickscope.recording.explain.Explanation.EvidenceLink;
import dev.tickscope.recording.explain.Explanation.RecordReference;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** At 50 ms a packet takes 3 ticks, so an order on tick T comes after move T - 3. */
class ExplanationsTest {
    private static final String RUN = "{tick: 0, move: [1, 0]}";
    private static final String PUSH = "pawns.rook.orders=[{tick: 100, push: [0, 600, 0]}]";

    private static Played play(String link, String inputs, String... overrides) {
        return Script.onAFloor(330)
                .rookOver("latencyMs: 50, " + link, RUN, inputs)
                .play(overrides);
    }

    private static Explanation first(Played played, Cause cause, int firstMove) {
        List<Explained> all = Explained.allOf(played);
        all.forEach(Explained::assertSameAsLive);
        Explanation explanation = all.get(0).explanation();
        assertThat(explanation.cause()).as(explanation.summary()).isEqualTo(cause);
        assertThat(explanation.confident()).as(explanation.summary()).isTrue();
        assertThat(Objects.requireNonNull(explanation.firstMove()).seq()).isEqualTo(firstMove);
        return explanation;
    }

    private static String lose(int from, int to) {
        return "up: {outages: [{from: " + from + ", to: " + to + "}]}";
    }

    @Test
    void aLostPacketThatChangedNothingIsNotBlamed() {
        first(play(lose(96, 99), RUN, "pawns.rook.orders=[{tick: 98, push: [0, 600, 0]}]"), Cause.SERVER_EFFECT, 96);
    }

    @Test
    void anOldDifferenceThatWasTooSmallToCorrectIsOnlyMentioned() {
        Played played = play(lose(40, 40), "{tick: 41, look: 5}", PUSH);

        assertThat(played.only(MOVE, "seq=90").at("/fields/error").asDouble()).isBetween(0.3, 1.7);
        assertThat(first(played, Cause.SERVER_EFFECT, 98).evidence())
                .anyMatch(link -> link.text().contains("too little to correct"));
    }

    @Test
    void aDisagreementThatWasMendedIsNotBlamedAgain() {
        List<Explained> all = Explained.allOf(play(lose(40, 47), "{tick: 48, look: 90}", PUSH));

        assertThat(all).allMatch(one -> one.cause() == (one.seq() < 98 ? Cause.LOST : Cause.SERVER_EFFECT));
        assertThat(all).extracting(Explained::cause).contains(Cause.LOST, Cause.SERVER_EFFECT);
    }

    @Test
    void aTimerThatDifferedWhilePositionsAgreedLeadsBackToItsPacket() {
        // The press is run 3 moves early, and so is the run that starts 30 moves after it.
        Played played = play(lose(57, 59), "{tick: 60, press: action}");

        assertThat(played.only(MOVE, "seq=86").path("outcome").asString()).isEqualTo("acked");
        assertThat(first(played, Cause.LOST, 57).summary())
                .isEqualTo("Moves 57 to 59 were lost, so the server ran them with move 60's input (with action);"
                        + " it showed on move 87, when the server started RoadieRun and client1 did not.");
    }

    @Test
    void aRefusalThatOnlyFollowsFromTheTimerDoesNotHideIt() {
        // The server's run starts on move 87, and so it refuses the aim that the client starts.
        first(play(lose(57, 59), "{tick: 60, press: action}, {tick: 87, press: aim}"), Cause.LOST, 57);
    }

    @Test
    void aPressAfterSilenceStartsLate() {
        Explanation explanation =
                first(play(lose(40, 69), "{tick: 20, press: aim}, {tick: 42, move: [0, 1]}"), Cause.LOST, 42);

        assertThat(explanation.summary()).contains("the last input that it had heard", "forward 1 instead of 0");
    }

    @Test
    void correctionsOfMovesInFlightAreOneGroupHoweverItIsAskedFor() {
        Played played = play("sendRate: 30", RUN, PUSH);
        List<Explained> all = Explained.allOf(played);
        List<String> ids = all.stream().map(one -> Records.id(one.event())).toList();

        assertThat(ids).hasSizeGreaterThan(1);
        assertThat(all)
                .allSatisfy(one -> assertThat(
                                Objects.requireNonNull(one.explanation().group())
                                        .corrections())
                        .extracting(Explanation.GroupedCorrection::id)
                        .isEqualTo(ids));
        ObjectNode combinedWithIt = played.only(MOVE, "seq=" + (all.get(0).seq() - 1));
        assertThat(Explained.explainer(played).explain(combinedWithIt))
                .isEqualTo(all.get(0).explanation());
    }

    @Test
    void aCorrectionThatWasLostIsPartOfTheStory() {
        Played played = play("down: {outages: [{from: 101, to: 102}]}", RUN, PUSH);

        assertThat(first(played, Cause.SERVER_EFFECT, 98).evidence())
                .anyMatch(link -> link.text().startsWith("The server corrected move 98, but"));
        assertThat(Explained.explainer(played)
                        .explain(played.only(MOVE, "seq=98"))
                        .cause())
                .isEqualTo(Cause.SERVER_EFFECT);
    }

    @ParameterizedTest
    @ValueSource(ints = {130, 131, 220})
    void aLongOutageIsBlamedForAllThatFollowsItsOverflow(int lastTick) {
        String turns = IntStream.range(1, 80)
                .mapToObj(turn -> "{tick: " + 4 * turn + ", look: " + 40 * turn + "}")
                .collect(Collectors.joining(", "));
        Played played = play("outages: [{from: 40, to: " + lastTick + "}]", turns);

        assertThat(played.find(EVENT, "name=savedMoveOverflow")).isNotEmpty();
        assertThat(Explained.allOf(played)).isNotEmpty().allSatisfy(one -> {
            one.assertSameAsLive();
            assertThat(one.cause()).as("%s", one).isEqualTo(Cause.LOST);
        });
    }

    @Test
    void aReplayOverDroppedMovesIsBlamedOnTheOverflow() {
        // Move 128 is corrected. The overflow on tick 130 drops move 129, so the replay misses its evade.
        Played played = play(
                "outages: [{from: 40, to: 127}]",
                "{tick: 60, look: 30}, {tick: 129, doubleTap: left}",
                "clients.client1.latencyMs=100");

        assertThat(Explained.allOf(played))
                .anyMatch(one -> one.cause() == Cause.LOST
                        && one.explanation().summary().contains("its replay guessed the input of move 129"));
    }

    @Test
    void aCrowdOnABadLinkIsNeverSaidToHaveUnreplicatedState() {
        Script script =
                Script.atTheSandbags(420).with("clients: {c0: {preset: bad}, c1: {preset: bad}, c2: {preset: bad}}");
        for (int i = 0; i < 3; i++) {
            script.pawn(
                    "name: p" + i + ", client: c" + i + ", feet: [" + -75 * i + ", " + 9 * i + ", 0]",
                    "{tick: 0, move: [" + (0.2 + 0.4 * i) + ", 0]}");
        }
        List<Explained> all = Explained.allOf(script.play());
        all.forEach(Explained::assertSameAsLive);

        assertThat(all.stream()
                        .map(one -> one.event().path("peer") + "@" + one.event().path("tick"))
                        .distinct())
                .as("some ticks have two replays")
                .hasSizeLessThan(all.size());
        assertThat(all)
                .noneMatch(one ->
                        one.cause() == Cause.UNREPLICATED && one.explanation().confident());
    }

    @Test
    void aSlotThatOnlyTheServerKnewToBeClaimedIsNamed() {
        Played played = Script.atTheSandbags(90)
                .rookOver("latencyMs: 100", Script.TAKE_COVER)
                .pawn("name: bishop, feet: [100, 70, 0], yaw: -15", Script.TAKE_COVER)
                .play();

        assertThat(first(played, Cause.CHECK, 10).summary())
                .contains("claimed by bishop on the server but not on client1");
    }

    @Test
    void anItemThatWasGoneOnTheServerIsNamed() {
        Played played = Script.onAFloor(90)
                .level("items: [{name: ammo, at: [50, 0, 0], ammo: 5}]")
                .rookOver("latencyMs: 100", "{tick: 38, press: use}")
                .pawn("name: bishop, feet: [100, 0, 0]", "{tick: 2, press: use}")
                .play();

        assertThat(first(played, Cause.CHECK, 38).summary())
                .isEqualTo("Move 38 found the item ammo on client1 but not on the server.");
    }

    @Test
    void damageThatSlowsThePawnIsAServerEffect() {
        Played played = Script.onAFloor(150)
                .with("clients: {client1: {latencyMs: 50}}")
                .pawn("name: rook, client: client1, orders: [{tick: 100, damage: 600}]", RUN)
                .play();

        assertThat(first(played, Cause.SERVER_EFFECT, 98).summary()).contains("damaged rook by 600");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "correction-lost-packet",
                "correction-late-packet",
                "correction-pawn-in-the-way",
                "correction-server-push",
                "mistake-teleport-world-timer",
                "mistake-teleport-server-fires-early"
            })
    void everyLinkPointsAtARecordAndTheLastIsTheSnap(String example) {
        Played played = Examples.play(example);

        assertThat(Explained.allOf(played)).isNotEmpty().allSatisfy(one -> {
            List<ObjectNode> records = one.explanation().evidence().stream()
                    .map(link -> resolve(link, played))
                    .toList();
            assertThat(records).hasSizeGreaterThan(3).last().isEqualTo(one.event());
        });
    }

    private static ObjectNode resolve(EvidenceLink link, Played played) {
        RecordReference to = link.record();
        ObjectNode record = played.find(new RecordQuery(
                        RecordType.parse(to.type()), to.peer(), to.entity(), to.tick(), to.tick(), List.of()))
                .get(to.index());
        assertThat(Records.id(record)).isEqualTo(to.id());
        assertThat(record.path("name").asString(null)).isEqualTo(to.name());
        return record;
    }
}
