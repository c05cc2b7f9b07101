package dev.tickscope.simulation.blood;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class TrailsTest {
    private static List<String> words(List<ObjectNode> records, String key) {
        return records.stream()
                .map(record -> record.path("fields").path(key).asString())
                .distinct()
                .toList();
    }

    /** Seen by a client, which knows only what is replicated. No example has an order: they are all played. */
    @Test
    void theExamplesReachEveryTrailAndStrategy() {
        List<Played> examples = Stream.of("chainsaw", "grenade", "head-shot", "hostage", "wounded")
                .map(name -> Examples.play("gore-" + name, "clients={spectator: {latencyMs: 50}}"))
                .toList();
        List<ObjectNode> decals = examples.stream()
                .flatMap(played -> played.find(RecordType.SHAPE, "shape=decal", "peer=spectator").stream())
                .toList();
        List<ObjectNode> traces = examples.stream()
                .flatMap(played -> played.find(RecordType.CHECK, "name=decal").stream())
                .toList();

        assertThat(examples)
                .flatMap(played -> played.scenario.pawns())
                .allMatch(pawn -> pawn.orders().isEmpty());
        assertThat(words(decals, "trail")).hasSize(13);
        assertThat(words(decals, "choice")).hasSize(16);
        assertThat(words(decals, "timing")).hasSize(3);
        assertThat(words(traces, "trace")).hasSize(14);
    }

    @Test
    void aDownedPawnSmearsOnlyWhileItCrawlsFastEnough() {
        Script downed = Script.onAFloor(120)
                .pawn(
                        "name: rook, orders: [{tick: 1, damage: 300}, {tick: 2, damage: 300}]",
                        "{tick: 60, move: [1, 0]}");

        assertThat(downed.play().ticksOf(RecordType.SHAPE, "fields.trail=downed"))
                .isNotEmpty()
                .allMatch(tick -> tick >= 60);
        assertThat(downed.play("down.speedFactor=0.01").find(RecordType.SHAPE, "fields.trail=downed"))
                .isEmpty();
    }

    @Test
    void aHealthyPawnLeavesItsCoverClean() {
        Played played = Examples.play("gore-wounded", "rifle.damage=1");

        assertThat(played.last().cover).isNotNull();
        assertThat(played.find(RecordType.SHAPE, "fields.trail=cover")).isEmpty();
    }
}
