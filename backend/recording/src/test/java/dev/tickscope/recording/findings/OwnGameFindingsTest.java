package dev.tickscope.recording.findings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OwnGameFindingsTest {
    private static final String CORRECTED = "'peer':'ann','entity':'hero','outcome':'corrected',"
            + "'fields':{'client':{'position':[0,1,0]},'server':{'position':[0.3,1,0.4]}}";

    private final Planted game = new Planted();

    @Test
    void dropsAddUpForEachPeer() {
        game.add("event", 10, "'name':'recordsDropped','fields':{'count':40}")
                .add("event", 40, "'name':'recordsDropped','fields':{'count':2}")
                .add("event", 10, "'peer':'ann','name':'recordsDropped','fields':{'count':1}");

        assertThat(game.titles()).containsExactly("42 records dropped for 0.5 s", "1 record dropped");
    }

    @Test
    void onlyLoggedErrorsAreFindings() {
        for (int tick = 0; tick < 3; tick++) {
            game.add("event", tick, "'name':'log','fields':{'level':'Error','message':'No path','source':'ai.cpp:7'}")
                    .add("event", tick, "'name':'log','fields':{'level':'info','message':'Fine'}");
        }

        assertThat(game.titles()).containsExactly("No path, 3 times");
        assertThat(game.findings().get(0).detail()).isEqualTo("At ai.cpp:7");
    }

    @Test
    void correctedMovesStandInForCorrectionEventsInTheGamesUnits() {
        var metres = new Scale(60, "m", "y");
        game.add("move", 5, CORRECTED);
        assertThat(game.findings(metres)).extracting(Finding::title).containsExactly("Snapped 0.5 m");

        game.add("event", 9, "'peer':'ann','entity':'hero','name':'correction','fields':{'error':0.25}");
        assertThat(game.findings(metres)).extracting(Finding::title).containsExactly("Snapped 0.25 m");
    }
}
