package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.skin.PawnRig;
import dev.tickscope.simulation.world.Pawn;

/** Reports the seams of a pawn's rig that would not come apart cleanly, so that a scenario can expect none. */
final class RigRecords {
    private static final int MAX_LISTED = 64;

    private RigRecords() {}

    static void write(PeerLog log, Pawn pawn) {
        for (PawnRig.Stretch stretch : pawn.spec().rig().stretches()) {
            RecordWriter out = log.event("seamStretches", pawn.name())
                    .object("fields")
                    .put("joint", stretch.bone())
                    .put("lod", stretch.lod())
                    .put("count", stretch.vertices().size())
                    .list("vertices");
            stretch.vertices().stream().limit(MAX_LISTED).forEach(vertex -> out.element(vertex.doubleValue()));
            out.close().close().end();
        }
    }
}
