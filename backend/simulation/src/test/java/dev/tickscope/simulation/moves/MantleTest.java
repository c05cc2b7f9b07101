package dev.tickscope.simulation.moves;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.SHAPE;
import static dev.tickscope.recording.RecordType.SPAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.FallPhase;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class MantleTest {
    private static final String VAULT =
            Script.TAKE_COVER + ", {tick: 70, press: action, release: action}, {tick: 75, move: [0, 0]}";
    private static final double PAST_FAR_FACE = 34 * Math.sqrt(2) + 1;
    private static final double FALL_TIME = Math.sqrt(2 * 98 / 750.0);

    private static Mantle.Plan plan(Played played) {
        return (Mantle.Plan) played.at(70).plan;
    }

    private static Script atAWall(String box) {
        return Script.onAFloor(200)
                .box("name: wall, " + box)
                .level("cover: [{type: mid, from: [400, -200, 0], to: [400, 200, 0], facing: 0}]");
    }

    @ParameterizedTest
    @CsvSource({"15, false", "16, true", "60, true", "300, true", "301, false"})
    void theEndLiesPastTheFarFaceOfCoverThatIs16To300Deep(int depth, boolean allowed) {
        Played played = atAWall("min: [400, -200, 0], max: [" + (400 + depth) + ", 200, 96]")
                .rook(VAULT)
                .play();

        assertThat(played.at(70).isDoing("Mantle")).isEqualTo(allowed);
        if (allowed) {
            assertThat(plan(played).end().distance(new Vec3(400 + depth + PAST_FAR_FACE, 0, 98)))
                    .isLessThan(1e-6);
            assertThat(played.at(102).feet().distance(plan(played).end())).isLessThan(0.5);
        }
    }

    @Test
    void aSlantedFarFaceIsMeasuredSquareOn() {
        Played played = atAWall("min: [400, -200, 0], max: [420, 200, 96]")
                .box("min: [415, -60, 0], max: [475, 60, 96], yaw: 20")
                .rook(VAULT)
                .play();

        Vec3 normal = Vec3.ofYaw(20);
        assertThat(plan(played).end().flat().minus(new Vec3(445, 0, 0)).dot(normal))
                .isCloseTo(30 + PAST_FAR_FACE, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"104, 108", "115, 118", "130, 0"})
    void anUnevenTopIsClearedByGoingALittleHigher(int rimHeight, double endHeight) {
        Played played = atAWall("min: [400, -200, 0], max: [480, 200, 96]")
                .box("min: [460, -200, 0], max: [480, 200, " + rimHeight + "]")
                .rook(VAULT)
                .play();

        assertThat(played.at(70).isDoing("Mantle") ? plan(played).end().z() : 0).isCloseTo(endHeight, within(1e-6));
    }

    @Test
    void jumpsFallsAndLandsWhereItPlanned() {
        Played played = Script.atTheSandbags(200).rook(VAULT).play();

        int landed = 103 + (int) Math.ceil(FALL_TIME * 60) - 1;
        assertThat(played.ticksOf(SPAN, "track=phase")).containsExactly(70, 103, landed);
        assertThat(played.at(102).physics).isEqualTo(Physics.FLYING);
        assertThat(played.at(103).physics).isEqualTo(Physics.FALLING);
        assertThat(played.at(landed - 1).halfHeight).isEqualTo(39);
        assertThat(played.at(landed).halfHeight).isEqualTo(78);
        assertThat(plan(played).landing().x()).isCloseTo(460 + PAST_FAR_FACE + 150 * FALL_TIME, within(0.1));
        assertThat(played.at(landed).feet().distance(plan(played).landing())).isLessThan(2.5);
        assertThat(played.at(landed - 1).animation.current().progress()).isCloseTo(1, within(0.05f));
    }

    @Test
    void theLandingSweepsUseAQuarterOfTheExtentAndStartWhereTheLastEnded() {
        var sweeps = Script.atTheSandbags(71).rook(VAULT).play().find(CHECK, "name=mantle.landing");

        assertThat(sweeps)
                .hasSize(2)
                .allMatch(sweep -> Played.vector(sweep.path("extent")).equals(new Vec3(8.5, 8.5, 19.5)));
        assertThat(sweeps.get(1).path("start")).isEqualTo(sweeps.get(0).path("end"));
        assertThat(Played.vector(sweeps.get(1).path("start"))
                        .minus(Played.vector(sweeps.get(1).path("end"))))
                .isEqualTo(new Vec3(0, 0, 100));
    }

    @Test
    void aWallBeyondOnlyShortensTheLanding() {
        Played played = Script.atTheSandbags(200)
                .box("min: [580, -300, 0], max: [600, 300, 300]")
                .rook(VAULT)
                .play();

        assertThat(plan(played).landing().x()).isCloseTo(580 - 34 - 2, within(1e-6));
        assertThat(played.last().feet().z()).isCloseTo(0, within(0.2));
    }

    @Test
    void aLowerFloorMakesALongerFall() {
        Played played = Script.withNoFloor(240)
                .box("min: [-100, -300, -300], max: [460, 300, 0]")
                .box("min: [400, -200, 0], max: [460, 200, 96]")
                .box("min: [460, -300, -320], max: [900, 300, -300]")
                .level("cover: [{type: mid, from: [400, -200, 0], to: [400, 200, 0], facing: 0}]")
                .rook(VAULT)
                .play();

        assertThat(played.ticksOf(SPAN, "name=land"))
                .containsExactly(102 + (int) Math.ceil(60 * Math.sqrt(2 * 398 / 750.0)));
    }

    @Test
    void theRefusalNamesTheBeamAndTheCheckThatHitIt() {
        Played played = Examples.play("mantle-refused-beam");

        JsonNode decision = played.only(DECISION, "name=Mantle");
        JsonNode failed = decision.path("steps").path(decision.path("steps").size() - 1);
        JsonNode check =
                played.only(CHECK, "id=" + failed.path("checks").path(0).asString());
        assertThat(failed.path("blocker").path("component").asString()).isEqualTo("beam");
        assertThat(check.path("cause")).isEqualTo(decision.path("id"));
        assertThat(check.path("hits").path(0).path("component").asString()).isEqualTo("beam");
    }

    @Test
    void itsCylindersBlockOthersUntilItEnds() {
        Played played = Script.atTheSandbags(240)
                .rook(VAULT)
                .pawn("name: grunt, feet: [760, 0, 0], yaw: 180", "{tick: 70, move: [1, 0]}")
                .play();

        double landing = plan(played).landing().x();
        JsonNode reserved = played.only(SHAPE, "layer=moves", "name=reserved landing");
        assertThat(Played.vector(reserved.path("extent")).distance(new Vec3(39.1, 39.1, 78)))
                .isLessThan(1e-4);
        assertThat(played.at(130, 0, 1).position.x()).isCloseTo(landing + 39.1 + 34, within(0.2));
        assertThat(reserved.path("endTick"))
                .isEqualTo(played.only(SPAN, "name=Mantle").path("endTick"));
    }

    @Test
    void twoPawnsThatMantleOntoOneSpotNeverOverlap() {
        Played played = Examples.play("mantle-refused-reserved");

        for (int tick = 0; tick < played.scenario.ticks(); tick++) {
            assertThat(played.at(tick, 0, 0).position.distance(played.at(tick, 0, 1).position))
                    .isGreaterThan(68);
        }
    }

    @Test
    void aJumpThatWasHeldUpIsPlacedAtTheEndPoint() {
        Played played = Script.atTheSandbags(200)
                .box("name: beam, min: [415, -260, 136], max: [445, 260, 160]")
                .pawn("name: rook, orders: [{tick: 70, request: Mantle, forced: true}]", Script.TAKE_COVER)
                .play();

        assertThat(played.at(102).position.x()).isLessThan(415);
        assertThat(played.at(103).phase).isEqualTo(FallPhase.FALL);
        assertThat(played.at(103).position.x()).isGreaterThan(460 + PAST_FAR_FACE);
    }

    @Test
    void aHeldActionChainsTwoStepsAfterLanding() {
        Played played = Script.atTheSandbags(200)
                .rook(Script.TAKE_COVER, "{tick: 70, press: action}")
                .play();

        // 0.025 s is one and a half steps.
        assertThat(played.ticksOf(SPAN, "name=RoadieRun"))
                .containsExactly(played.ticksOf(SPAN, "name=land").get(0) + 2);
    }
}
