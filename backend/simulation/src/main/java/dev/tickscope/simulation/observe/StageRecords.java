package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverSlot;
import dev.tickscope.simulation.level.LevelRecords;
import dev.tickscope.simulation.level.Ply;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.world.PawnSpec;
import dev.tickscope.simulation.world.PropSpec;
import dev.tickscope.simulation.world.Stage;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Describes what only a fork changes in a match: the level, its cover, and the files that records refer to. */
public final class StageRecords {
    private StageRecords() {}

    public static SortedMap<String, byte[]> assets(Stage stage, List<PawnSpec> pawns) {
        SortedMap<String, byte[]> assets = new TreeMap<>(LevelRecords.assets(stage.level()));
        pawns.stream().map(PawnSpec::rig).distinct().forEach(rig -> assets.putAll(rig.assets()));
        for (PropSpec prop : stage.props()) {
            TriangleMesh mesh = prop.mesh();
            if (mesh != null) {
                assets.put(propAsset(mesh), Ply.write(mesh, Vec3.ZERO));
            }
        }
        return assets;
    }

    static String propAsset(TriangleMesh mesh) {
        return "prop-" + Long.toHexString(mesh.fingerprint()) + ".ply";
    }

    /** Writes the keys of a shape that has been begun. */
    static void writeLink(RecordWriter out, CoverLink link) {
        out.put("name", link.name()).put("layer", "cover").put("shape", "line");
        PeerLog.points(out, "points", link.slots().stream().map(CoverSlot::feet).toList());
        PeerLog.vector(out.object("fields").put("type", link.type().word), "normal", link.normal())
                .put("wallOffset", PeerLog.single(link.wallOffset()))
                .put("leftOpen", link.leftOpen())
                .put("rightOpen", link.rightOpen())
                .list("slots");
        for (CoverSlot slot : link.slots()) {
            out.element().put("name", slot.name());
            CoverSlot.MantleTarget target = slot.mantleTarget();
            if (target != null) {
                out.object("mantleTarget").put("depth", PeerLog.single(target.depth()));
                out.put("height", PeerLog.single(target.height())).close();
            }
            out.close();
        }
        out.close().close();
    }
}
