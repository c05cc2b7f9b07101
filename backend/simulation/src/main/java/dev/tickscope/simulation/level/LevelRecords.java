package dev.tickscope.simulation.level;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.collision.Level;
import dev.tickscope.simulation.collision.LevelPart;
import dev.tickscope.simulation.collision.Surface;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import java.util.LinkedHashMap;
import java.util.Map;

/** Describes a level to the viewer: a shape record for each part, and an asset for each mesh. */
public final class LevelRecords {
    private LevelRecords() {}

    /** Writes the keys of a shape that has been begun. */
    public static void write(RecordWriter out, LevelPart part, int index) {
        out.put("name", part.name()).put("layer", "level");
        if (part instanceof LevelPart.Box box) {
            writePlace(out.put("shape", "box"), box.centre(), box.extent());
            writeRotation(out, box);
        } else if (part instanceof LevelPart.Mesh mesh) {
            out.put("shape", "mesh").put("asset", assetName(mesh));
            writePlace(out, part.bounds().centre(), part.bounds().extent());
        }
        writeFields(out, index, part.surface());
    }

    /** The files that the shapes name, in the order of the level's parts. */
    public static Map<String, byte[]> assets(Level level) {
        Map<String, byte[]> assets = new LinkedHashMap<>();
        for (int index = 0; index < level.parts().size(); index++) {
            if (level.parts().get(index) instanceof LevelPart.Mesh part) {
                assets.put(assetName(part), Ply.write(part.mesh(), part.bounds().centre()));
            }
        }
        return assets;
    }

    /** A part's own name is a user's text, and need be neither unique nor fit for a URL. A fork may change its index. */
    private static String assetName(LevelPart.Mesh part) {
        return "level-" + Long.toHexString(part.mesh().fingerprint()) + ".ply";
    }

    private static void writePlace(RecordWriter out, Vec3 position, Vec3 extent) {
        out.vector("position", position.x(), position.y(), position.z())
                .vector("extent", extent.x(), extent.y(), extent.z());
    }

    /** The quaternion of a turn about Z by the yaw, times one about Y by minus the pitch. */
    private static void writeRotation(RecordWriter out, LevelPart.Box box) {
        if (box.yaw() == 0 && box.pitch() == 0) {
            return;
        }
        Vec3 halfYaw = Vec3.ofYaw(box.yaw() / 2);
        double sinPitch = Angles.sin(-box.pitch() / 2);
        double cosPitch = Angles.cos(box.pitch() / 2);
        out.list("rotation")
                .element(0 - halfYaw.y() * sinPitch)
                .element(halfYaw.x() * sinPitch)
                .element(halfYaw.y() * cosPitch)
                .element(halfYaw.x() * cosPitch)
                .close();
    }

    private static void writeFields(RecordWriter out, long levelIndex, Surface surface) {
        out.object("fields").put("levelIndex", levelIndex);
        String material = surface.material();
        if (material != null) {
            out.put("material", material);
        }
        out.put("physicalMaterial", surface.physicalMaterial()).close();
    }
}
