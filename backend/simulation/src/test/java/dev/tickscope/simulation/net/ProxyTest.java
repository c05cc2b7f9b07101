package dev.tickscope.simulation.net;

import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProxyTest {
    private static final String WATCHER = "clients: {watcher: {latencyMs: 50}}";

    @Test
    void followsTheServerAndStartsItsMovesForced() {
        Played played = Script.atTheSandbags(200)
                .with(WATCHER)
                .rook(Script.TAKE_COVER, "{tick: 70, press: action}")
                .play();

        for (int tick = 3; tick < 200; tick++) {
            assertThat(played.at(tick, 1, 0).position).isEqualTo(played.at(tick - 3).position);
            assertThat(played.at(tick, 1, 0).move())
                    .isEqualTo(played.at(tick - 3).move());
        }
        assertThat(played.find(DECISION, "peer=watcher", "name!=None", "fields.forced=true").stream()
                        .map(decision -> decision.path("name").asString() + ": "
                                + decision.path("reason").asString()))
                .containsExactly(
                        "Run2MidCover: the server replicated its cover",
                        "Mantle: the server replicated it",
                        "RoadieRun: the server replicated it");
        assertThat(played.find(SPAN, "peer=watcher", "track=phase")).hasSize(3);
    }

    @Test
    void aPropThatReturnsToItsStartDoesSoOnClients() {
        Match match = new Match(
                Played.read(Script.onAFloor(10)
                        .level("props: [{name: car, kind: pushable, min: [50, 550, 0], max: [150, 650, 90]}]")
                        .with(WATCHER)
                        .rook()
                        .yaml()),
                MatchObserver.NONE);
        World server = match.worlds().get(0);
        World client = match.worlds().get(1);

        for (Vec3 position : List.of(new Vec3(300, 600, 45), new Vec3(100, 600, 45))) {
            server.prop("car").place(position);
            Snapshot.of(server).applyTo(client, null);

            assertThat(client.prop("car").position()).isEqualTo(position);
        }
    }

    @Test
    void aJumpIsSmoothedOverATenthOfASecondForDisplayOnly() {
        Played played = Script.onAFloor(30)
                .with(WATCHER)
                .rook("{tick: 10, press: teleport}")
                .play("teleport.distance=384");

        assertThat(played.at(13, 1, 0).position.x()).isEqualTo(384);
        assertThat(played.ticksOf(STATE, "displayPosition.x<384")).containsExactly(13, 14, 15, 16, 17);
        assertThat(played.only(STATE, "peer=watcher", "tick=15")
                        .path("displayPosition")
                        .path(0)
                        .asDouble())
                .isCloseTo(192, within(1e-3));
    }

    @Test
    void aLongerJumpSnaps() {
        Played played = Script.onAFloor(30)
                .with(WATCHER)
                .rook("{tick: 10, press: teleport}")
                .play("teleport.distance=385");

        assertThat(played.find(STATE, "displayPosition.x<385")).isEmpty();
    }

    @Test
    void aReorderedSnapshotNeverMovesItBack() {
        Played played = Script.onAFloor(200)
                .with("clients: {watcher: {preset: bad}}")
                .rook("{tick: 0, move: [1, 0]}")
                .play();

        for (int tick = 1; tick < 200; tick++) {
            assertThat(played.at(tick, 1, 0).position.x())
                    .isGreaterThanOrEqualTo(played.at(tick - 1, 1, 0).position.x());
        }
    }
}
