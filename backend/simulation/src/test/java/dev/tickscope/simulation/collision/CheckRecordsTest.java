package dev.tickscope.simulation.collision;

import static dev.tickscope.simulation.collision.Scenes.ALL;
import static dev.tickscope.simulation.collision.Scenes.CRATE;
import static dev.tickscope.simulation.collision.Scenes.PAWN;
import static dev.tickscope.simulation.collision.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.TreeWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CheckRecordsTest {
    private final List<JsonNode> records = new ArrayList<>();
    private final RecordWriter out = new TreeWriter(records::add);
    private final CollisionWorld world = new CollisionWorld(Level.builder()
            .box("floor", v(0, 0, -10), v(500, 500, 10), 0, 0, new Surface("tiles", "stone", null))
            .build());
    private final Tracer tracer = world.tracer("rook", "capsule", (check, result) -> {
        CheckRecords.write(out.begin(RecordType.CHECK, 3, "server", check.asker()), check, result);
        out.end();
    });

    private JsonNode recorded() {
        return RecordJson.MAPPER.readTree(RecordJson.MAPPER.writeValueAsString(records.get(0)));
    }

    @Test
    void aSweepIsWrittenWithItsHits() {
        tracer.multi("floor", PAWN, v(0.1, 0, 88), v(0.1, 0, 58), CheckFlags.LEVEL | CheckFlags.MATERIAL);

        assertThat(recorded()).isEqualTo(RecordJson.MAPPER.readTree("""
                {"type": "check", "tick": 3, "peer": "server", "entity": "rook", "name": "floor", "shape": "capsule",
                 "extent": [34.0, 34.0, 78.0], "start": [0.1, 0.0, 88.0], "end": [0.1, 0.0, 58.0],
                 "flags": ["level", "material"],
                 "hits": [{"time": 0.33333334, "location": [0.1, 0.0, 78.0], "point": [0.1, 0.0, 0.0],
                           "normal": [0.0, 0.0, 1.0], "actor": "world", "component": "floor", "item": 0,
                           "levelIndex": 0, "material": "tiles", "physicalMaterial": "stone",
                           "sourceComponent": "capsule"}]}
                """));
    }

    @Test
    void aMissHasAnEmptyListOfHits() {
        tracer.multi("move", CRATE, v(0, 0, 100), v(5, 0, 100), ALL);

        assertThat(recorded().get("shape").asString()).isEqualTo("extent");
        assertThat(recorded().get("hits")).hasToString("[]");
        assertThat(recorded().has("cut")).isFalse();
    }

    @Test
    void aPointCheckSaysItsVolumeItsDepthAndThatItWasCut() {
        for (int i = 0; i < 70; i++) {
            world.place("pawn" + i, List.of(Collider.capsule("capsule", v(60, 0, 78), 34, 78)));
        }

        tracer.overlaps("fit", PAWN, v(0, 0, 78), ALL);

        assertThat(List.of("/shape", "/volume", "/cut", "/hits/0/startedInside", "/hits/0/depth", "/hits/0/item"))
                .map(path -> recorded().at(path).asString(""))
                .containsExactly("point", "capsule", "true", "true", "8.0", "");
    }

    @Test
    void theExactFormKeepsDoubles() {
        Check check = new Check("", "", "probe", Shape.LINE, v(0, 0, 10), v(0, 0, -20), ALL, false);

        CheckRecords.writeExact(out.begin(RecordType.CHECK, 0, "server", null), check, world.answer(check));
        out.end();

        assertThat(recorded().at("/hits/0/time").doubleValue()).isCloseTo(1 / 3.0, within(1e-15));
        assertThat(recorded().at("/hits/0").has("point")).isFalse();
    }
}
