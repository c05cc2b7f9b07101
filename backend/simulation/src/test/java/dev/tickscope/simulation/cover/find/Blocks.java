package dev.tickscope.simulation.cover.find;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.simulation.collision.LevelPart;
import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.scenario.ScenarioReader;
import java.util.List;
import java.util.Random;

/** A floor with boxes on it, which can be loaded as they are or as one hollow mesh. */
record Blocks(List<String> boxes) {
    enum Form {
        BOXES,
        MESH
    }

    static Blocks of(String... boxes) {
        return new Blocks(List.of(boxes));
    }

    /** With a pawn at the origin. */
    Scenario load(Form form, String... overrides) {
        Script script = Script.withNoFloor(1).box("name: floor, min: [-2000, -2000, -20], max: [2000, 2000, 0]");
        boxes.forEach(script::box);
        String obj = obj(read(script, "").stage().level().parts());
        Script level = form == Form.BOXES ? script : Script.withNoFloor(1).level("meshes: [{name: mesh, file: a.obj}]");
        return read(level.level("findCover: true").rook(), obj, overrides);
    }

    List<CoverLink> links(Form form, String... overrides) {
        return load(form, overrides).stage().cover().links();
    }

    static Scenario read(Script script, String obj, String... overrides) {
        return ScenarioReader.read(script.yaml().getBytes(UTF_8), List.of(overrides), Examples.only("a.obj", obj));
    }

    /** Half of the triangles face the wrong way. */
    private static String obj(List<LevelPart> parts) {
        Random random = new Random(1);
        StringBuilder obj = new StringBuilder();
        for (LevelPart part : parts) {
            for (Triangle triangle : part.triangles()) {
                for (Vec3 corner : List.of(triangle.a(), triangle.b(), triangle.c())) {
                    obj.append("v " + corner.x() + " " + corner.y() + " " + corner.z() + "\n");
                }
                obj.append(random.nextBoolean() ? "f -3 -2 -1\n" : "f -1 -2 -3\n");
            }
        }
        return obj.toString();
    }

    /** Such as "mid (364 -166 0 to 364 166 0]": the first and last slots, with a round bracket at an open end. */
    static String sketch(CoverLink link) {
        return link.type().word + (link.leftOpen() ? " (" : " [")
                + text(link.slots().get(0).feet()) + " to "
                + text(link.slots().get(link.slots().size() - 1).feet()) + (link.rightOpen() ? ")" : "]");
    }

    private static String text(Vec3 point) {
        return Math.round(point.x()) + " " + Math.round(point.y()) + " " + Math.round(point.z());
    }
}
