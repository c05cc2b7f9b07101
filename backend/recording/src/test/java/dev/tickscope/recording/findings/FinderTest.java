package dev.tickscope.recording.findings;

import static dev.tickscope.recording.findings.Planted.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.chunk.Chunk;
import java.util.List;
import org.junit.jupiter.api.Test;

class FinderTest {
    /** For ten seconds rook walks 5 a tick along x, on both peers, and passes the stairs on tick 200. */
    private final Planted walk = new Planted()
            .box("ground", "[0,0,-10]", "[5000,5000,10]", "")
            .box("stair 1", "[1000,150,10]", "[20,100,10]", "")
            .box("tower", "[2500,-200,200]", "[100,100,200]", "")
            .each("state", 600, tick -> at(5 * tick, 0, 78))
            .each("state", 600, tick -> "'peer':'client1'," + at(5 * tick, 0, 78))
            .each("check", 600, tick -> "'name':'floor'");

    private void correct(int tick, double error) {
        walk.add(
                "event",
                tick,
                "'peer':'client1','entity':'rook','name':'correction','id':'e" + tick + "','fields':{'error':" + error
                        + ",'summary':'Lost.'}");
    }

    private void refuse(String peer, String name, String more, int... ticks) {
        for (int tick : ticks) {
            walk.add(
                    "decision",
                    tick,
                    "'peer':'" + peer + "','entity':'rook','name':'" + name + "','outcome':'refused','reason':'no room'"
                            + more);
        }
    }

    private void trace(int tick, int count) {
        for (int i = 0; i < count; i++) {
            walk.add("check", tick, "'entity':'rook','name':'sight'");
        }
    }

    @Test
    void aCleanSessionHasNone() {
        correct(100, 0.2);
        refuse("server", "Mantle", "", 10, 20, 300, 310);
        refuse("client1", "Mantle", ",'fields':{'replayed':true}", 10, 20, 30);
        trace(50, 60);

        assertThat(walk.findings()).isEmpty();
    }

    @Test
    void aRespawnIsNoRubberBandingAndHidesNone() {
        walk.add("event", 95, "'entity':'rook','name':'respawn'");
        correct(101, 4000);
        correct(120, 30);
        walk.add("event", 295, "'entity':'ash','name':'respawn'");
        correct(301, 500);

        assertThat(walk.titles()).containsExactly("Snapped 500 cm", "Snapped 30 cm");
    }

    @Test
    void aTeleportIsRubberBandingUnlessTheServerImposedIt() {
        walk.add("event", 95, "'entity':'rook','name':'teleport'");
        correct(101, 600);
        walk.add("event", 295, "'entity':'rook','name':'teleport'");
        walk.add(
                "event",
                301,
                "'peer':'client1','entity':'rook','name':'correction','fields':{'error':900,'cause':'serverEffect'}");

        assertThat(walk.titles()).containsExactly("Snapped 600 cm");
    }

    @Test
    void aBurstOfCorrectionsIsOneFindingAtItsWorstAndItsPlace() {
        correct(190, 12);
        correct(201, 80);
        correct(250, 30);
        correct(501, 95);

        assertThat(walk.titles()).containsExactly("Snapped 95 cm", "Snapped 80 cm, worst of 3");
        assertThat(walk.findings().get(0).places()).startsWith("tower");
        Finding burst = walk.findings().get(1);
        assertThat(burst.record().id()).isEqualTo("e201");
        assertThat(List.of(burst.firstTick(), burst.lastTick())).containsExactly(190L, 250L);
        assertThat(burst.position()).containsExactly(1000.0, 0.0, 78.0);
        assertThat(burst.places()).containsExactly("stair 1", "ground");
        assertThat(burst.detail()).isEqualTo("Lost.");
    }

    @Test
    void refusalsOnTwoPeersOrOfOnePressAreOneFinding() {
        refuse("client1", "Mantle", "", 10, 40, 70, 100);
        refuse("client1", "Slip", "", 10, 40, 70, 100);
        refuse("server", "Mantle", "", 13, 43, 73, 103);
        refuse("server", "Slip", "", 13, 43, 73, 103);
        refuse("server", "Evade", "", 20, 21, 22);

        assertThat(walk.titles()).containsExactly("Mantle, Slip refused 4 times", "Evade refused 3 times");
    }

    @Test
    void aSpikeNamesItsCommonestCheck() {
        trace(300, 200);
        trace(301, 499);

        assertThat(walk.titles()).containsExactly("500 checks on one tick, worst of 2");
        Finding spike = walk.findings().get(0);
        assertThat(spike.detail()).isEqualTo("server usually makes 1. 499 of these are 'sight'.");
        assertThat(spike.record().name()).isEqualTo("sight");
        assertThat(spike.record().index()).isEqualTo(1);
    }

    @Test
    void aSteadyHeavyLoadIsNoSpike() {
        for (int tick = 0; tick < 60; tick++) {
            trace(tick, 150 + tick % 3 * 50);
        }
        var heavy = new Finder(Planted.USUAL);
        heavy.add(walk.commits().get(0));

        assertThat(heavy.findings()).isEmpty();
    }

    @Test
    void noKindCrowdsOutAnother() {
        correct(100, 900);
        correct(300, 800);
        refuse("server", "Evade", "", 20, 21, 22);
        trace(400, 150);

        assertThat(walk.findings())
                .extracting(Finding::kind)
                .containsExactly(
                        FindingKind.CORRECTION, FindingKind.REFUSAL, FindingKind.SPIKE, FindingKind.CORRECTION);
    }

    @Test
    void onlyTheWorstOfAKindAreKept() {
        for (int i = 0; i < 1500; i++) {
            correct(100 * i, 10 + i);
        }

        assertThat(walk.findings())
                .hasSize(Finder.MAX_OF_A_KIND)
                .last()
                .extracting(Finding::size)
                .isEqualTo(1010.0);
    }

    @Test
    void aLiveSessionEndsWithTheSameFindings() {
        correct(149, 12);
        correct(150, 80);
        refuse("server", "Evade", "", 48, 49, 50);
        trace(400, 150);
        walk.each("state", 200, tick -> "'peer':'client2'," + at(0, tick < 100 ? 0 : 900, 78));
        var live = new Finder(Planted.USUAL);
        walk.commits().forEach(live::add);

        assertThat(live.findings()).hasSize(4).isEqualTo(walk.findings());
        assertThat(live.hadLateRecords()).isFalse();
    }

    @Test
    void itTellsWhenRecordsCameLate() {
        List<List<Chunk>> commits = walk.commits();
        var live = new Finder(Planted.USUAL);
        live.add(commits.get(1));
        live.add(commits.get(0));

        assertThat(live.hadLateRecords()).isTrue();
    }
}
