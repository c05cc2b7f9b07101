package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.gore.GoreObserver;
import dev.tickscope.simulation.gore.Remains;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.ragdoll.Placement;
import dev.tickscope.simulation.ragdoll.Quat;
import dev.tickscope.simulation.ragdoll.Ragdoll;
import dev.tickscope.simulation.world.Pawn;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records one peer's deaths, broken joints and ragdolls, besides its blood. */
final class GoreRecorder extends BloodRecorder implements GoreObserver {
    private String victim = "";
    private @Nullable String cause;

    /** Of each joint's latest break. Its dependents follow it at once. */
    private final Map<String, String> breakIds = new LinkedHashMap<>();

    GoreRecorder(PeerLog log) {
        super(log);
    }

    @Override
    public void handling(Pawn pawn) {
        victim = pawn.name();
    }

    @Override
    public void handled() {
        cause = null;
    }

    @Override
    public void decided(Decision decision) {
        cause = log.nextId('d');
        RecordWriter out = log.begin(RecordType.DECISION, victim).put("id", cause);
        DecisionRecords.writeKeys(
                out, decision, Collections.nCopies(decision.conditions().size(), List.of()));
        out.end();
    }

    @Override
    public void drained(String joint, double amount, double left) {
        cause = log.nextId('e');
        log.event("hostageBucket", victim)
                .put("id", cause)
                .object("fields")
                .put("joint", joint)
                .put("amount", PeerLog.single(amount))
                .put("left", PeerLog.single(left))
                .close()
                .end();
    }

    private RecordWriter event(String name, Remains remains, @Nullable String because) {
        RecordWriter out = log.event(name, remains.pawn().name());
        return because == null ? out : out.put("cause", because);
    }

    @Override
    public void swappedMesh(Remains remains, boolean stoppedAnimation) {
        event("goreMeshSwapped", remains, cause)
                .object("fields")
                .put("ragdoll", remains.name())
                .put("animation", stoppedAnimation ? "stopped" : "playing")
                .put("attachments", "kept")
                .put("materials", "gore")
                .put("morphSet", "gore")
                .put("shadow", false)
                .put("weights", remains.pawn().spec().rig().hasSoftSet() ? "soft" : "hard")
                .put("freedBones", remains.ragdoll().freeBones().size())
                .close()
                .end();
    }

    @Override
    public void broke(Remains remains, Break what) {
        String id = log.nextId('e');
        RecordWriter out = event("jointBroken", remains, what.with() == null ? cause : breakIds.get(what.with()));
        breakIds.put(what.joint(), id);
        PeerLog.vector(out.put("id", id), "position", what.at())
                .object("fields")
                .put("joint", what.joint())
                .put("parent", what.parent())
                .put("reason", what.reason())
                .put("ragdoll", remains.name())
                .put("velocityChange", what.velocityChange())
                .put("mass", PeerLog.single(what.mass()));
        PeerLog.vector(out, "impulse", what.impulse());
        PeerLog.vector(out, "velocity", what.velocity());
        PeerLog.words(out, "dependents", what.dependents());
        out.close().end();
    }

    @Override
    public void swappedWeights(Remains remains, List<String> joints) {
        RecordWriter out = event("weightsSwapped", remains, null).object("fields");
        PeerLog.words(out.put("ragdoll", remains.name()), "joints", joints);
        out.close().end();
    }

    @Override
    public void changed(Remains remains) {
        Ragdoll ragdoll = remains.ragdoll();
        if (ragdoll.pieces() == 0) {
            return;
        }
        RecordWriter out = log.begin(RecordType.STATE, remains.name());
        PeerLog.vector(out, "position", ragdoll.middle());
        writePose(out.object("pose"), remains);
        out.close()
                .object("fields")
                .put("kind", "ragdoll")
                .put("pawn", remains.pawn().name())
                .put("team", remains.pawn().spec().setup().team())
                .put("goreMesh", remains.usesGoreMesh())
                .put("pieces", ragdoll.pieces())
                .put("asleep", ragdoll.isAsleep())
                .close()
                .end();
    }

    private static void writePose(RecordWriter out, Remains remains) {
        Pawn pawn = remains.pawn();
        Rig rig = pawn.spec().rig().rig();
        out.put("rig", rig.name()).put("scale", PeerLog.single(pawn.scale()));
        if (!remains.isAbandoned()) {
            out.put("of", pawn.name());
        }
        PeerLog.words(out, "broken", remains.swappedJoints());
        List<String> burst = remains.burstPieces();
        if (!burst.isEmpty()) {
            PeerLog.words(out, "hidden", burst);
        }
        out.object("bones");
        for (int bone = 0; bone < rig.skeleton().bones().size(); bone++) {
            if (remains.ragdoll().isFree(bone)) {
                writeBone(out.list(rig.skeleton().name(bone)), remains.ragdoll().placement(bone));
                out.close();
            }
        }
        out.close();
    }

    private static void writeBone(RecordWriter out, Placement placement) {
        Vec3 at = placement.origin();
        Quat turn = placement.rotation();
        out.element(rounded(at.x(), 100)).element(rounded(at.y(), 100)).element(rounded(at.z(), 100));
        writeQuaternion(out, turn.x(), turn.y(), turn.z(), turn.w());
    }

    @Override
    public void removed(Remains remains) {
        log.begin(RecordType.STATE, remains.name()).put("removed", true).end();
    }
}
