package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.animation.PlacedBones;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** A bone's limbs as one solid. Its inertia is the same about every axis, which keeps thin limbs stable. */
final class RigidBody {
    /** Water's, in kg/cm³. */
    private static final double DENSITY = 0.001;

    private static final double LEAST_MASS = 1e-6;
    private static final double LEAST_SIZE = 0.1;

    /** Above a real limb's, so that a light body between heavy ones passes their loads on in few substeps. */
    private static final double INERTIA_FACTOR = 3;

    final int bone;
    final double inverseMass;
    final double inverseInertia;

    /** The centre of mass from the bone's origin, along the bone's axes. */
    private final Vec3 offset;

    final Frame now = new Frame();
    /** Where it began to coast. */
    final Frame before = new Frame();

    final Rate velocity = new Rate();
    /** In radians a second. */
    final Rate spin = new Rate();

    boolean touching;

    RigidBody(int bone, List<Rig.Limb> limbs, PlacedBones pose, Vec3 velocity) {
        double mass = 0;
        double inertia = 0;
        Vec3 moment = Vec3.ZERO;
        for (Rig.Limb limb : limbs) {
            double radius = Math.max(LEAST_SIZE, limb.radius() * pose.scale());
            double length = limb.from().distance(limb.to()) * pose.scale();
            double share = Math.max(LEAST_MASS, DENSITY * Math.PI * radius * radius * (length + 4 * radius / 3));
            mass += share;
            inertia += share * (0.4 * radius * radius + length * length / 12);
            moment = moment.plus(limb.from().lerp(limb.to(), 0.5), share * pose.scale());
        }
        Transform placed = pose.transforms().get(bone);
        this.bone = bone;
        this.inverseMass = 1 / mass;
        this.inverseInertia = 1 / (INERTIA_FACTOR * inertia);
        this.offset = moment.times(inverseMass);
        this.velocity.set(velocity);
        now.setCentre(placed.point(offset));
        now.setRotation(Quat.of(placed));
        before.set(now);
    }

    double mass() {
        return 1 / inverseMass;
    }

    /** From the centre to a world point, along the body's own axes. */
    Vec3 toLocal(Vec3 point) {
        return now.rotation().inverse().rotate(point.minus(now.centre()));
    }

    Vec3 toWorld(Vec3 local) {
        return now.toWorld(local);
    }

    Placement placement() {
        return new Placement(toWorld(offset.times(-1)), now.rotation());
    }

    /** How far a unit of impulse along a unit direction moves the point at the end of {@code arm}. */
    double give(Vec3 arm, Vec3 direction) {
        Vec3 lever = arm.cross(direction);
        return inverseMass + inverseInertia * lever.dot(lever);
    }

    /** Moves it as an impulse of this size would over one second. */
    void nudge(Vec3 arm, Vec3 direction, double size) {
        now.setCentre(now.centre().plus(direction, size * inverseMass));
        now.turn(arm.cross(direction), size * inverseInertia);
    }

    void coast(Vec3 gravity, double seconds) {
        before.set(now);
        now.setCentre(now.centre().plus(velocity.get().plus(gravity, seconds), seconds));
        now.turn(spin.get(), seconds);
        touching = false;
    }

    /** Takes its speeds from how far it really went since it began to coast. */
    void measure(double seconds) {
        velocity.set(now.centre().minus(before.centre()).times(1 / seconds));
        spin.set(now.rotation().times(before.rotation().inverse()).halfSines().times(2 / seconds));
    }
}
