package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.Injury;
import dev.tickscope.simulation.damage.Shot;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.TargetLock;
import dev.tickscope.simulation.world.Pawn;
import org.jspecify.annotations.Nullable;

/** Writes one pawn's shots, wounds and deaths on one peer, as events. */
final class CombatRecords {
    private final PeerLog log;
    private final Pawn pawn;

    CombatRecords(PeerLog log, Pawn pawn) {
        this.log = log;
        this.pawn = pawn;
    }

    /** Its id is the same on the shooter's client and on the server. */
    void shot(Shot shot) {
        RecordWriter out = log.event("shot", pawn.name()).put("id", shot.name()).object("fields");
        out.put("weapon", shot.weapon().type().word).put("shotSeq", pawn.state().seq);
        out.put("hitPawn", shot.pellets().stream().anyMatch(pellet -> pellet.bone() != null));
        PeerLog.vector(out, "origin", shot.origin()).list("pellets");
        for (Shot.Pellet pellet : shot.pellets()) {
            PeerLog.vector(out.element(), "end", pellet.end());
            putIfAny(out, "struck", pellet.struck());
            putIfAny(out, "bone", pellet.bone()).close();
        }
        out.close();
        Shot.Sighted nearest = shot.nearest();
        if (nearest != null) {
            PeerLog.vector(out.put("target", nearest.pawn()), "targetPosition", nearest.position());
            out.put("offLine", PeerLog.single(nearest.offLine()));
        }
        out.close().end();
    }

    void explosion(String name, Vec3 position, double radius) {
        RecordWriter out = log.event("explosion", pawn.name()).put("id", name);
        PeerLog.vector(out, "position", position)
                .object("fields")
                .put("radius", PeerLog.single(radius))
                .close()
                .end();
    }

    void damage(Injury injury) {
        RecordWriter out = begin("damage", injury.blow());
        out.put("amount", PeerLog.single(injury.amount()))
                .put("baseAmount", PeerLog.single(injury.blow().amount()));
        out.put("healthBefore", PeerLog.single(injury.healthBefore()))
                .put("health", PeerLog.single(injury.healthAfter()));
        out.object("scales");
        for (Injury.Scale scale : injury.scales()) {
            out.object(scale.by())
                    .put("factor", PeerLog.single(scale.factor()))
                    .put("reason", scale.reason())
                    .close();
        }
        out.close().close().end();
    }

    void death(Blow blow) {
        putIfAny(begin("death", blow), "during", pawn.state().diedDuring)
                .close()
                .end();
    }

    /** Leaves {@code fields} open. */
    private RecordWriter begin(String name, Blow blow) {
        RecordWriter out = putIfAny(log.event(name, pawn.name()), "cause", blow.origin());
        PeerLog.vector(out, "position", blow.location()).object("fields").put("type", blow.type().word);
        putIfAny(out, "instigator", blow.instigator());
        return PeerLog.vector(putIfAny(out, "bone", blow.bone()), "from", blow.source());
    }

    void respawn() {
        PeerLog.vector(log.event("respawn", pawn.name()), "position", pawn.state().position)
                .end();
    }

    void softTarget(TargetLock lock) {
        RecordWriter out = log.event("softTarget", pawn.name())
                .object("fields")
                .put("target", lock.target())
                .put("capsule", lock.capsule());
        PeerLog.vector(out, "point", lock.point()).close().end();
    }

    private static RecordWriter putIfAny(RecordWriter out, String key, @Nullable String value) {
        return value == null ? out : out.put(key, value);
    }
}
