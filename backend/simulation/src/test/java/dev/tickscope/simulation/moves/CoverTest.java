package dev.tickscope.simulation.moves;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.SHAPE;
import static dev.tickscope.recording.RecordType.SPAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.cover.CoverSlot;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CoverTest {
    @Test
    void slotsStand36FromTheWallAndAtMost175Apart() {
        var slots = Played.read(Script.atTheSandbags(1).yaml())
                .stage()
                .cover()
                .links()
                .get(0)
                .slots();

        assertThat(slots.stream()
                        .map(slot -> slot.feet().minus(new Vec3(364, 0, 0)).y()))
                .containsExactly(-166.0, 0.0, 166.0);
        assertThat(slots).allMatch(slot -> slot.feet().x() == 364);
        assertThat(slots.get(1).mantleTarget()).isEqualTo(new CoverSlot.MantleTarget(60, 96));
    }

    @ParameterizedTest
    @CsvSource({
        "0, forward, 419, started",
        "0, forward, 421, refused",
        "90, left, 239, started",
        "90, left, 241, refused",
        "0, back, 100, ignored",
        "0, forward, 700, ignored"
    })
    void theReachIsLongerAheadThanSideways(int view, String tap, int distance, String outcome) {
        Played played = Script.atTheSandbags(2)
                .pawn(
                        "name: rook, yaw: " + view + ", feet: [" + (364 - distance) + ", 0, 0]",
                        "{tick: 0, doubleTap: " + tap + "}")
                .play();

        assertThat(played.only(DECISION, "name=FindCover").path("outcome").asString())
                .isEqualTo(outcome);
        assertThat(played.last().move()).isEqualTo(outcome.equals("started") ? "Run2MidCover" : "Evade");
    }

    @Test
    void theReachIsNeverLessThanTheRadius() {
        Played played = Script.atTheSandbags(10)
                .pawn("name: rook, feet: [335, 0, 0]", "{tick: 0, press: action}")
                .play("cover.reachAhead=0");

        assertThat(played.last().position.x()).isCloseTo(364, within(1e-9));
    }

    @Test
    void everyLosingSlotKeepsItsReason() {
        Played played = Script.atTheSandbags(2)
                .pawn("name: rook, feet: [250, 0, 0]", "{tick: 0, press: action}")
                .play();

        JsonNode candidates =
                played.only(DECISION, "name=FindCover").path("fields").path("candidates");
        assertThat(candidates
                        .valueStream()
                        .map(slot -> slot.path("name").asString() + " "
                                + slot.path("reason").asString("won")))
                .containsExactly("sandbags#1 won", "sandbags#0 scored lower", "sandbags#2 scored lower");
        assertThat(candidates.path(0).path("score").asDouble()).isCloseTo(1 - 114.0 / 420 / 2, within(1e-6));
    }

    @Test
    void theFarSideOfTheWallIsNoCover() {
        Played played = Script.atTheSandbags(2)
                .pawn("name: rook, yaw: 180, feet: [600, 0, 0]", "{tick: 0, press: action}")
                .play();

        assertThat(played.find(DECISION, "fields.candidates.reason=is on the other side of its wall"))
                .hasSize(1);
        assertThat(played.last().cover).isNull();
    }

    @Test
    void aSearchFromInsideAWallBacksOutWithOneCheck() {
        Played played = Script.atTheSandbags(1)
                .pawn("name: rook, feet: [380, 0, 0]", "{tick: 0, press: action}")
                .play();

        assertThat(played.only(CHECK, "name=cover.backOut")
                        .path("hits")
                        .path(0)
                        .path("depth")
                        .asDouble())
                .isEqualTo(14);
        assertThat(played.last().move()).isEqualTo("Run2MidCover");
    }

    @Test
    void aRollAllowsNoSearch() {
        Played played = Script.atTheSandbags(20)
                .rook("{tick: 0, doubleTap: back}", "{tick: 10, press: action}")
                .play();

        assertThat(played.only(DECISION, "name=FindCover", "tick=10")
                        .path("reason")
                        .asString())
                .isEqualTo("Evade is running and allows no search for cover");
    }

    @Test
    void slidesInAtItsFactorAndMovesAlongWithNoInertia() {
        Played played = Script.atTheSandbags(70)
                .rook(Script.TAKE_COVER, "{tick: 50, move: [0, 1]}", "{tick: 60, move: [0, 0]}")
                .play();

        assertThat(played.at(20).velocity.x()).isCloseTo(690, within(1e-6));
        assertThat(played.at(50).velocity.y()).isCloseTo(210, within(1e-6));
        assertThat(played.at(60).velocity.length()).isCloseTo(0, within(1e-6));
    }

    @Test
    void aPawnStopsShortOfAClaimedSlotAndItsOwnClaimFollowsIt() {
        Played played = Script.atTheSandbags(240)
                .pawn("name: rook, feet: [200, -166, 0]", Script.TAKE_COVER, "{tick: 50, move: [0, 1]}")
                .pawn("name: bishop, feet: [200, 166, 0]", Script.TAKE_COVER)
                .play();

        assertThat(played.last().position.y()).isBetween(79.0, 83.0);
        assertThat(played.find(SHAPE, "layer=claims", "entity=rook").stream()
                        .map(claim -> claim.path("name").asString() + claim.has("endTick")))
                .containsExactly("sandbags#0true", "sandbags#1false");
    }

    @Test
    void aWidePawnTakesCoverWithoutEnteringTheWall() {
        Played played = Script.atTheSandbags(60)
                .pawn("name: boomer, radius: 60, halfHeight: 110", Script.TAKE_COVER)
                .play();

        assertThat(played.last().cover).isNotNull();
        assertThat(played.last().position.x()).isCloseTo(400 - 62, within(0.01));
    }

    @Test
    void aDiagonalStickSlipsAtAnEndAndMantlesElsewhere() {
        String diagonal = "{tick: 120, move: [0.7, 0.7], press: action}";
        Played atTheEnd = Script.atTheSandbags(130)
                .rook(Script.TAKE_COVER, "{tick: 50, move: [0, 1]}", diagonal)
                .play();
        Played inTheMiddle =
                Script.atTheSandbags(130).rook(Script.TAKE_COVER, diagonal).play();

        assertThat(atTheEnd.ticksOf(SPAN, "name=CoverSlip")).containsExactly(120);
        assertThat(inTheMiddle.only(DECISION, "name=CoverSlip").path("reason").asString())
                .isEqualTo("distance to the right end is 166 cm and must be at most 10 cm");
        assertThat(inTheMiddle.ticksOf(SPAN, "name=Mantle")).containsExactly(120);
    }

    @Test
    void actionHeldThroughASlipChainsIntoARun() {
        Played played = Script.atTheSandbags(200)
                .rook(Script.TAKE_COVER, "{tick: 50, move: [0, 1]}", "{tick: 120, move: [0.7, 0.7], press: action}")
                .play();

        assertThat(played.find(SPAN, "name=RoadieRun", "fields.previous=CoverSlip"))
                .hasSize(1);
    }

    @Test
    void aSlipIsRefusedByAPawnRoundTheCorner() {
        Played played = Script.atTheSandbags(130)
                .rook(Script.TAKE_COVER, "{tick: 50, move: [0, 1]}", "{tick: 120, move: [0.5, 0.8], press: action}")
                .pawn("name: grunt, feet: [470, 250, 0]")
                .play();

        assertThat(played.only(DECISION, "name=CoverSlip").path("reason").asString())
                .endsWith("is blocked by grunt");
    }
}
