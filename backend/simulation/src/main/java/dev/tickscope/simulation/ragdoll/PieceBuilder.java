package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.animation.PlacedBones;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the bodies, constraints and balls of some bones, as they are posed. */
final class PieceBuilder {
    private static final double LEAST_RADIUS = 1;

    /** In radii. A square corner cannot reach a limb's axis between balls that are less than 2√2 apart. */
    private static final double BALL_SPACING = 2.81;

    /** In radii: a shorter limb is one ball. */
    private static final double STUBBY = 0.99;

    private static final int MAX_GAPS = 4;

    private final Rig rig;
    private final Ragdoll.Release release;
    private final PlacedBones pose;
    private final List<Transform> bind;
    private final TreeMap<Integer, RigidBody> bodyByBone = new TreeMap<>();
    private final List<Constraint> constraints = new ArrayList<>();
    private final List<Ball> balls = new ArrayList<>();

    /** @param bones in the skeleton's order */
    PieceBuilder(Rig rig, List<Integer> bones, Ragdoll.Release release) {
        this.rig = rig;
        this.release = release;
        this.pose = release.pose();
        this.bind = rig.skeleton().toRigSpace(rig.skeleton().bindPose()).stream()
                .map(bone -> bone.then(rig.toPawn()))
                .toList();
        for (int bone : bones) {
            List<Rig.Limb> limbs = rig.limbs().stream()
                    .filter(limb -> limb.bone() == bone && !limb.gear())
                    .toList();
            if (!limbs.isEmpty()) {
                add(bone, limbs);
            }
        }
    }

    boolean hasBodies() {
        return !bodyByBone.isEmpty();
    }

    Piece piece() {
        return new Piece(new ArrayList<>(bodyByBone.values()), constraints, balls);
    }

    /** The body of the bone, else of its nearest ancestor that has one, else the first. */
    RigidBody carrierOf(int bone) {
        for (int up = bone;
                up != Skeleton.NO_PARENT;
                up = rig.skeleton().bones().get(up).parent()) {
            RigidBody body = bodyByBone.get(up);
            if (body != null) {
                return body;
            }
        }
        Map.Entry<Integer, RigidBody> first = bodyByBone.firstEntry();
        return first.getValue();
    }

    private void add(int bone, List<Rig.Limb> limbs) {
        RigidBody body = new RigidBody(bone, limbs, pose, release.velocity());
        if (hasBodies()) {
            RigidBody parent = carrierOf(bone);
            JointRange range = JointRange.of(rig.skeleton().name(bone));
            constraints.add(new Constraint(parent, bind.get(parent.bone), body, bind.get(bone), range));
        }
        bodyByBone.put(bone, body);
        limbs.forEach(limb -> addBalls(body, limb));
    }

    private void addBalls(RigidBody body, Rig.Limb limb) {
        Vec3 from = pose.point(body.bone, limb.from());
        Vec3 to = pose.point(body.bone, limb.to());
        double radius = Math.max(LEAST_RADIUS, limb.radius() * pose.scale());
        double radii = limb.from().distance(limb.to()) * pose.scale() / radius;
        int gaps = radii < STUBBY ? 0 : (int) Math.min(MAX_GAPS, Math.ceil(radii / BALL_SPACING));
        for (int i = 0; i <= gaps; i++) {
            balls.add(new Ball(body, from.lerp(to, gaps == 0 ? 0.5 : (double) i / gaps), radius, release.inTheOpen()));
        }
    }
}
