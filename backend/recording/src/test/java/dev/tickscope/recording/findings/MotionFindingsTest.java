package dev.tickscope.recording.findings;

import static dev.tickscope.recording.findings.Planted.at;
import static dev.tickscope.recording.findings.Planted.vector;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MotionFindingsTest {
    private static final String BODY = "'extent':[34,34,78],";

    /** It walks 5 a tick, and is 400 further on from tick 70. */
    private static Planted jumping(String keys) {
        return new Planted().each("state", 200, tick -> keys + at(5 * tick + (tick < 70 ? 0 : 400), 0, 78));
    }

    @Test
    void aJumpIsFoundWhereItBegan() {
        List<Finding> findings = jumping("").findings();

        assertThat(findings).extracting(Finding::title).containsExactly("Jumped 405 cm");
        assertThat(findings.get(0).record().tick()).isEqualTo(70);
        assertThat(findings.get(0).position()).containsExactly(345.0, 0.0, 78.0);
    }

    @ParameterizedTest
    @CsvSource({
        "teleport, server, rook, 70, 0",
        "PlayerRespawn, server, rook, 70, 0",
        "correction, server, rook, 70, 0",
        "teleport, client1, rook, 60, 0",
        "teleport, server, rook, 60, 1",
        "teleport, server, bishop, 70, 1",
        "correction, client1, rook, 70, 1",
        "damage, server, rook, 70, 1"
    })
    void onlyAnEventThatMovesItExplainsAJump(String name, String peer, String entity, int tick, int found) {
        String keys = "'name':'" + name + "','peer':'" + peer + "','entity':'" + entity + "'";

        assertThat(jumping("").add("event", tick, keys).findings())
                .filteredOn(finding -> finding.kind() == FindingKind.JUMP)
                .hasSize(found);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'fields':{'kind':'grenade'},", "'layer':'props',", "'fields':{'role':'proxy'},"})
    void minorEntitiesAndProxiesRaiseNoAlarm(String keys) {
        assertThat(jumping(keys).findings()).isEmpty();
    }

    @Test
    void speedAndGapsAreNoJumps() {
        var recorded = new Planted()
                .each("state", 9, t -> at(t < 5 ? 0 : 300, 0, 0) + ",'velocity':[" + (t == 5 ? 18000 : 0) + ",0,0]");
        var dashing = new Planted().each("state", 60, tick -> at(300 * Math.max(0, tick - 30), 0, 0));
        var longFrame =
                new Planted().each("state", 9, t -> at(t < 5 ? 0 : 500, 0, 0) + ",'time':" + (t < 5 ? t / 60.0 : t));
        var sparse = new Planted().add("state", -600, at(0, 0, 0)).add("state", 0, at(3000, 0, 0));
        var reborn = new Planted()
                .add("state", 0, at(0, 0, 0))
                .add("state", 1, "'removed':true")
                .add("state", 2, at(3000, 0, 0));

        assertThat(List.of(recorded, dashing, longFrame, sparse, reborn))
                .allSatisfy(planted -> assertThat(planted.titles()).isEmpty());
    }

    @Test
    void thereAndBackIsOneFinding() {
        assertThat(new Planted()
                        .each("state", 99, tick -> at(tick == 20 ? 300 : 0, 0, 0))
                        .titles())
                .containsExactly("Jumped 300 cm, worst of 2");
    }

    @ParameterizedTest
    @CsvSource({"m, 3, Jumped 3 m", "in, 60, Jumped 60 in", "cm, 60,", "m, 0.6,"})
    void lengthsAreInTheSessionsUnits(String units, double step, String title) {
        var planted = new Planted().each("state", 20, tick -> at(tick < 10 ? 0 : step, 0, 0));

        assertThat(planted.findings(new Scale(60, units, "z")))
                .extracting(Finding::title)
                .isEqualTo(title == null ? List.of() : List.of(title));
    }

    /** It stands still for 3 s, and its body is swept toward that yaw and blocked at once. */
    private static Planted blocked(IntUnaryOperator yaw) {
        return new Planted().each("state", 181, tick -> BODY + at(0, 0, 78)).each("check", 181, tick -> {
            double angle = Math.toRadians(yaw.applyAsInt(tick));
            return BODY + "'shape':'capsule','hits':[{'time':0}],'start':[0,0,78],'end':"
                    + vector(5 * Math.cos(angle), 5 * Math.sin(angle), 78);
        });
    }

    @Test
    void aPawnThatCanGoNeitherWayIsStuck() {
        assertThat(blocked(tick -> tick < 90 ? 0 : 180).titles()).containsExactly("Stuck for 3 s");
        assertThat(blocked(tick -> tick / 30 * 120).titles()).containsExactly("Stuck for 3 s");
    }

    @Test
    void pushingAtAWallOrIntoACornerIsNotBeingStuck() {
        assertThat(blocked(tick -> 0).titles()).isEmpty();
        assertThat(blocked(tick -> 120 + tick / 30 % 3 * 60).titles()).isEmpty();
        assertThat(blocked(tick -> tick < 178 ? 0 : 180).titles()).isEmpty();
    }

    @Test
    void fallingOnTheSpotIsBeingStuckAlongTheSessionsOwnUpAxis() {
        var planted = new Planted().each("state", 121, tick -> at(1, 1, 1) + ",'velocity':[0,-9,0]");

        assertThat(planted.findings(new Scale(60, "m", "y")))
                .extracting(Finding::title)
                .containsExactly("Stuck for 2 s");
        assertThat(planted.findings(new Scale(60, "m", "z"))).isEmpty();
    }

    private static Planted sweepStartingIn(String hit, String keys) {
        return new Planted()
                .each("state", 5, tick -> BODY + at(0, 0, 78))
                .add("state", 0, "'entity':'bishop'," + at(9, 0, 78))
                .add(
                        "check",
                        3,
                        "'entity':'rook','shape':'capsule','start':[0,0,78],'end':[5,0,78],'hits':[{'startedInside':true,"
                                + hit + "}]," + keys);
    }

    @Test
    void aBodyThatStartsInsideASolidIsFound() {
        String crate = "'actor':'world','component':'crate','depth':20";
        String body = "'extent':[34,34,78]";

        assertThat(sweepStartingIn(crate, body).titles()).containsExactly("Inside crate");
        assertThat(sweepStartingIn("'actor':'door'", body).titles()).containsExactly("Inside door");
        assertThat(sweepStartingIn("'actor':'world','depth':1", body).titles()).isEmpty();
        assertThat(sweepStartingIn("'actor':'bishop','depth':20", body).titles())
                .isEmpty();
        assertThat(sweepStartingIn(crate, body + ",'cause':'d1'").titles()).isEmpty();
        assertThat(sweepStartingIn(crate, "'extent':[8,8,8]").titles()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"100, 100, '', 1", "100, -100, '', 0", "100, 100, ',\"endTick\":9', 0"})
    void aCentreInsideATurnedBoxIsFoundWithoutChecks(int x, int y, String end, int found) {
        // A long thin wall, turned by 45° to lie along x = y.
        var planted = new Planted()
                .box("wall", "[0,0,100]", "[300,20,100]", ",'rotation':[0,0,0.3826834,0.9238795]" + end)
                .add("state", 10, "'entity':'rook'," + at(x, y, 78));

        assertThat(planted.titles()).hasSize(found).allMatch("Inside wall"::equals);
    }
}
