package dev.tickscope.simulation.gore;

import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;

import dev.tickscope.simulation.animation.PlacedBones;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.blood.Source;
import dev.tickscope.simulation.blood.Trail;
import dev.tickscope.simulation.gore.profile.GoreProfile;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.ragdoll.Ragdoll;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Pawn;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One life of a pawn, as gore sees it: whether it has died, and which of its joints have broken. */
final class Victim {
    static final Setting IMPULSE_SCALE =
            FACTOR.setting("gore.impulseScale", 15, "The kg·cm/s that one unit of impulse stands for.");

    final Pawn pawn;
    final Bleeding bleeding;
    private final Gore gore;
    private final Map<String, Double> takenByBucket = new TreeMap<>();
    private @Nullable Remains remains;

    /** -1 while it lives. */
    int deathTick = -1;

    Victim(Pawn pawn, Gore gore) {
        this.pawn = pawn;
        this.gore = gore;
        this.bleeding = new Bleeding(pawn, gore.blood());
    }

    boolean isDead() {
        return deathTick >= 0;
    }

    boolean isLimp() {
        return remains != null && remains.whole;
    }

    GoreProfile profile() {
        return pawn.spec().gore();
    }

    Skeleton skeleton() {
        return pawn.spec().rig().rig().skeleton();
    }

    boolean hasBodies() {
        return pawn.spec().rig().rig().limbs().stream().anyMatch(limb -> !limb.gear());
    }

    boolean canBreak() {
        return pawn.spec().rig().hasGoreMesh() && hasBodies();
    }

    Remains remains() {
        if (remains == null) {
            remains = gore.newRemains(pawn);
        }
        return remains;
    }

    /** Ends this life. A whole body stays as a corpse; a limb alone has no body to be drawn with. */
    void leave() {
        if (remains != null) {
            gore.abandon(remains);
        }
    }

    void goLimp() {
        if (hasBodies() && !isLimp()) {
            Remains body = remains();
            body.ragdoll().freeAll(release());
            body.whole = true;
            body.changed = true;
        }
    }

    private Ragdoll.Release release() {
        return new Ragdoll.Release(pawn.bones(), pawn.state().velocity, pawn.state().position);
    }

    /** Once in a life. A living pawn keeps animating. */
    void swapToGoreMesh() {
        if (isDead()) {
            goLimp();
        }
        if (!remains().goreMesh) {
            remains().goreMesh = true;
            gore.observer().swappedMesh(remains(), isDead());
        }
    }

    /** Where a bone's joint is, whether it is animated or free. */
    Vec3 placeOf(int bone, PlacedBones animated) {
        return remains != null && remains.ragdoll().isFree(bone)
                ? remains.ragdoll().placement(bone).origin()
                : animated.point(bone, Vec3.ZERO);
    }

    /** In kg·cm/s. */
    Vec3 momentumOf(Vec3 impulse) {
        Double given = profile().massScale();
        double massScale = given == null ? pawn.scale() * pawn.scale() * pawn.scale() : given;
        return impulse.times(massScale * pawn.world().tuning().get(IMPULSE_SCALE));
    }

    void breakJoint(GoreProfile.Cut cut, String reason) {
        breakJoint(cut, reason, null);
    }

    /** A joint breaks once, so a cycle of dependents ends. */
    private void breakJoint(GoreProfile.Cut cut, String reason, @Nullable String with) {
        if (!canBreak() || remains().broken.contains(cut.joint())) {
            return;
        }
        swapToGoreMesh();
        Remains body = remains();
        body.broken.add(cut.joint());
        int bone = skeleton().indexOf(cut.joint());
        Ragdoll.Release release = release();
        Vec3 joint = placeOf(bone, release.pose());
        if (body.ragdoll().isFree(bone)) {
            body.ragdoll().cut(bone);
        } else {
            body.ragdoll().free(bone, release);
        }
        body.changed = true;
        GoreObserver.Break what = fling(cut, joint, reason, with);
        gore.observer().broke(body, what);
        // An explosion has trails of its own, and a splat for each of its joints would empty the pool.
        if (with == null && !reason.equals(Death.EXPLOSION)) {
            gore.blood().leave(Trail.LIMB_BREAK, new Source(pawn, joint, what.velocity()));
        }
        for (String dependent : what.dependents()) {
            breakJoint(GoreProfile.Cut.of(dependent), "dependent", cut.joint());
        }
    }

    private GoreObserver.Break fling(GoreProfile.Cut cut, Vec3 joint, String reason, @Nullable String with) {
        Ragdoll ragdoll = remains().ragdoll();
        int bone = skeleton().indexOf(cut.joint());
        Transform facing = Transform.yaw(pawn.state().yaw);
        Vec3 impulse = facing.direction(cut.impulse());
        Vec3 at = joint.plus(facing.direction(cut.at()), pawn.scale());
        // With no limb below it, a bone has no body to throw.
        double mass = ragdoll.isFree(bone) ? ragdoll.massWith(bone) : 0;
        Vec3 momentum = cut.velocityChange() ? impulse.times(mass) : momentumOf(impulse);
        if (mass > 0) {
            ragdoll.strike(bone, momentum, at);
        }
        int parent = skeleton().bones().get(bone).parent();
        return new GoreObserver.Break(
                cut.joint(),
                parent == Skeleton.NO_PARENT ? "" : skeleton().name(parent),
                reason,
                with,
                at,
                impulse,
                cut.velocityChange(),
                mass > 0 ? momentum.times(1 / mass) : Vec3.ZERO,
                mass,
                profile().dependents().getOrDefault(cut.joint(), List.of()));
    }

    /** Damage to a hostage's bone drains the bucket of that bone, or of the nearest one above it. */
    void drainBucket(String struck, double amount) {
        int bone = skeleton().indexOf(struck);
        for (; bone != Skeleton.NO_PARENT; bone = skeleton().bones().get(bone).parent()) {
            String joint = skeleton().name(bone);
            Double health = profile().hostageBuckets().get(joint);
            if (remains != null && remains.broken.contains(joint)) {
                return;
            } else if (health != null) {
                double left = Math.max(0, health - takenByBucket.merge(joint, amount, Double::sum));
                gore.observer().drained(joint, amount, left);
                if (left == 0) {
                    breakJoint(GoreProfile.Cut.of(joint), "hostage");
                }
                return;
            }
        }
    }
}
