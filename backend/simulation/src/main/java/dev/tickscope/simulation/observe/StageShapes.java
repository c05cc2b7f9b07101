package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.collision.LevelPart;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.level.LevelRecords;
import dev.tickscope.simulation.world.Stage;
import dev.tickscope.simulation.world.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Records the level and its cover as shapes, each of which lasts until a fork changes it. */
final class StageShapes {
    private record Shown(Object what, Consumer<RecordWriter> keys) {}

    private final RecordWriter out;
    /** The tick on which each shape began, by its place, unless that is tick 0. */
    private final Map<String, Integer> began = new TreeMap<>();

    private boolean shown;

    StageShapes(RecordWriter out) {
        this.out = out;
    }

    void showFirst(Stage stage) {
        if (!shown) {
            shown = true;
            shapesOf(stage).forEach((place, shape) -> begin(place, shape, 0));
        }
    }

    void change(Stage before, Stage after, int tick) {
        Map<String, Shown> fresh = shapesOf(after);
        shapesOf(before).forEach((place, old) -> {
            Shown now = fresh.get(place);
            if (now != null && now.what().equals(old.what())) {
                fresh.remove(place);
            } else {
                int since = began.getOrDefault(place, 0);
                out.complete(RecordType.SHAPE, since, tick, World.SERVER, null, id(place, since))
                        .put("endTick", tick - 1)
                        .end();
            }
        });
        fresh.forEach((place, shape) -> {
            began.put(place, tick);
            begin(place, shape, tick);
        });
    }

    private void begin(String place, Shown shape, int tick) {
        shape.keys()
                .accept(out.begin(RecordType.SHAPE, tick, World.SERVER, null).put("id", id(place, tick)));
        out.end();
    }

    private static String id(String place, int tick) {
        return place + "." + tick;
    }

    /** By place: a part whose level index changes is recorded anew, since hits name it by that. */
    private static Map<String, Shown> shapesOf(Stage stage) {
        Map<String, Shown> shapes = new LinkedHashMap<>();
        for (LevelPart part : stage.level().parts()) {
            int index = shapes.size();
            shapes.put("level" + index, new Shown(part, out -> LevelRecords.write(out, part, index)));
        }
        for (CoverLink link : stage.cover().standing()) {
            shapes.put("cover" + link.index(), new Shown(link, out -> StageRecords.writeLink(out, link)));
        }
        return shapes;
    }
}
