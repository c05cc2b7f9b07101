package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.blood.BloodObserver;
import dev.tickscope.simulation.blood.Decal;
import dev.tickscope.simulation.blood.DecalPool;
import dev.tickscope.simulation.blood.Source;
import dev.tickscope.simulation.blood.Stroke;
import dev.tickscope.simulation.blood.Trail;
import dev.tickscope.simulation.collision.Check;
import dev.tickscope.simulation.collision.CheckRecords;
import dev.tickscope.simulation.collision.CheckResult;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** Records one peer's decals, each with the check that placed it, and the checks of its ragdolls. */
class BloodRecorder implements BloodObserver {
    private static final String LAYER = "blood";
    private static final double SPRAY_SECONDS = 0.3;
    private static final double SPRAY_LENGTH = 50;

    private record Wanted(Trail trail, Stroke stroke) {
        RecordWriter openFields(RecordWriter out) {
            return out.object("fields")
                    .put("trail", trail.word)
                    .put("choice", stroke.choice().word)
                    .put("trace", stroke.trace().word)
                    .put("timing", stroke.timing().word);
        }
    }

    final PeerLog log;
    private @Nullable Wanted wanted;
    private String checkId = "";

    BloodRecorder(PeerLog log) {
        this.log = log;
    }

    @Override
    public void tracing(Trail trail, Stroke stroke) {
        wanted = new Wanted(trail, stroke);
    }

    @Override
    public void observe(Check check, CheckResult result) {
        RecordWriter out = log.begin(RecordType.CHECK, check.asker());
        CheckRecords.write(out, check, result);
        if (wanted != null) {
            checkId = log.nextId('c');
            wanted.openFields(out.put("id", checkId)).close();
            wanted = null;
        }
        out.end();
    }

    @Override
    public void left(Decal decal, DecalPool.Taken taken) {
        RecordWriter out = log.begin(RecordType.SHAPE, decal.entity())
                .put("id", decal.id())
                .put("cause", checkId)
                .put("name", decal.stroke().choice().word)
                .put("layer", LAYER)
                .put("shape", "decal")
                .put("color", decal.stroke().choice().color)
                .put("endTick", decal.endTick());
        writePlace(out, decal.patch());
        new Wanted(decal.trail(), decal.stroke())
                .openFields(out)
                .put("fadeIn", PeerLog.single(decal.phases().fadeIn()))
                .put("lifetime", PeerLog.single(decal.phases().lifetime()))
                .put("fadeOut", PeerLog.single(decal.phases().fadeOut()))
                .put("slot", taken.slot())
                .put("poolUsed", taken.used())
                .put("poolSize", taken.size());
        writeAttachment(out, decal.patch());
        DecalPool.Slot evicted = taken.evicted();
        if (evicted != null) {
            out.put("evicted", evicted.id()).put("evictedFromTick", evicted.tick());
        }
        out.close().end();
        if (evicted != null) {
            log.complete(RecordType.SHAPE, evicted.tick(), evicted.entity(), evicted.id())
                    .put("endTick", Math.max(evicted.tick(), log.tick() - 1))
                    .object("fields")
                    .put("evictedBy", decal.id())
                    .put("evictedTick", log.tick())
                    .close()
                    .end();
        }
    }

    private static void writePlace(RecordWriter out, Decal.Patch patch) {
        PeerLog.vector(out, "position", patch.place().origin());
        PeerLog.vector(out, "extent", new Vec3(patch.length() / 2, patch.width() / 2, 0));
        Quaterniond turn = patch.place().rotation();
        out.list("rotation");
        writeQuaternion(out, turn.x, turn.y, turn.z, turn.w);
        out.close();
    }

    /** To four decimals, a hundredth of a degree. */
    static void writeQuaternion(RecordWriter out, double x, double y, double z, double w) {
        out.element(rounded(x, 1e4)).element(rounded(y, 1e4));
        out.element(rounded(z, 1e4)).element(rounded(w, 1e4));
    }

    static double rounded(double value, double stepsInOne) {
        return Math.round(value * stepsInOne) / stepsInOne;
    }

    private static void writeAttachment(RecordWriter out, Decal.Patch patch) {
        Hit hit = patch.hit();
        out.object("attachedTo").put("actor", hit.actor()).put("component", hit.component());
        Vec3 offset = patch.offset();
        if (offset == null) {
            out.put("levelIndex", hit.levelIndex());
        } else {
            PeerLog.vector(out, "offset", offset);
        }
        out.close();
    }

    @Override
    public void sprayed(Source wound) {
        RecordWriter out = log.begin(RecordType.SHAPE, wound.pawn().name())
                .put("name", "spray")
                .put("layer", LAYER)
                .put("shape", "line")
                .put("endTick", log.tick() + log.world().tuning().steps(SPRAY_SECONDS));
        PeerLog.points(out, "points", List.of(wound.at(), wound.at().plus(wound.direction(), SPRAY_LENGTH)));
        out.end();
    }
}
