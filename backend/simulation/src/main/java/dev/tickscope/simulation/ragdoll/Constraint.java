package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;

/** Holds a child body to its parent at the child's origin, and keeps its turn within a range. */
final class Constraint {
    private static final Vec3 FORWARD = new Vec3(1, 0, 0);

    /** A limb within 30° of forward, such as a foot, bends upward instead. */
    private static final double NEARLY_FORWARD = 0.866;

    final RigidBody parent;
    final RigidBody child;
    private final Vec3 onParent;
    private final Vec3 onChild;

    /** The joint's twist, bend and side axes in each body's own space. They coincide in the bind pose. */
    private final Quat parentFrame;

    private final Quat childFrame;
    private final Vec3 least;
    private final Vec3 most;

    /** The binds are the two bones' transforms in the pawn's frame. */
    Constraint(RigidBody parent, Transform parentBind, RigidBody child, Transform childBind, JointRange range) {
        this.parent = parent;
        this.child = child;
        Vec3 pivot = child.placement().origin();
        this.onParent = parent.toLocal(pivot);
        this.onChild = child.toLocal(pivot);
        Quat frame = frameAlong(childBind.direction(onChild).times(-1));
        this.parentFrame = Quat.of(parentBind).inverse().times(frame);
        this.childFrame = Quat.of(childBind).inverse().times(frame);
        // An animation may have gone past the range, and must not snap back into it.
        Vec3 now = turn().halfSines();
        this.least = new Vec3(
                Math.min(now.x(), range.least.x()),
                Math.min(now.y(), range.least.y()),
                Math.min(now.z(), range.least.z()));
        this.most = new Vec3(
                Math.max(now.x(), range.most.x()),
                Math.max(now.y(), range.most.y()),
                Math.max(now.z(), range.most.z()));
    }

    private static Quat frameAlong(Vec3 limb) {
        Vec3 twist = limb.length() < 1e-6 ? Vec3.UP : limb.unit();
        Vec3 bend = twist.cross(Math.abs(twist.x()) > NEARLY_FORWARD ? Vec3.UP : FORWARD)
                .unit();
        return Quat.of(new Transform(twist, bend, twist.cross(bend), Vec3.ZERO));
    }

    private Quat turn() {
        return parent.now
                .rotation()
                .times(parentFrame)
                .inverse()
                .times(child.now.rotation().times(childFrame));
    }

    void enforce() {
        limit();
        Vec3 parentArm = parent.now.rotate(onParent);
        Vec3 childArm = child.now.rotate(onChild);
        Vec3 gap = parent.now.centre().plus(parentArm).minus(child.now.centre().plus(childArm));
        double width = gap.length();
        if (width > 0) {
            Vec3 direction = gap.times(1 / width);
            double size = width / (parent.give(parentArm, direction) + child.give(childArm, direction));
            parent.nudge(parentArm, direction, -size);
            child.nudge(childArm, direction, size);
        }
    }

    private void limit() {
        Quat axes = parent.now.rotation().times(parentFrame);
        Quat turn = axes.inverse().times(child.now.rotation().times(childFrame));
        Vec3 now = turn.halfSines();
        double twist = Numbers.clamp(now.x(), least.x(), most.x());
        double bend = Numbers.clamp(now.y(), least.y(), most.y());
        double side = Numbers.clamp(now.z(), least.z(), most.z());
        if (twist == now.x() && bend == now.y() && side == now.z()) {
            return;
        }
        double w = Math.sqrt(Math.max(0, 1 - twist * twist - bend * bend - side * side));
        Vec3 back =
                axes.rotate(new Quat(twist, bend, side, w).times(turn.inverse()).halfSines());
        double share = 2 / (parent.inverseInertia + child.inverseInertia);
        parent.now.turn(back, -share * parent.inverseInertia);
        child.now.turn(back, share * child.inverseInertia);
    }

    /** Takes away this fraction of the two bodies' spin against each other. */
    void dampen(double fraction) {
        Vec3 difference = child.spin.get().minus(parent.spin.get());
        double share = fraction / (parent.inverseInertia + child.inverseInertia);
        parent.spin.add(difference, share * parent.inverseInertia);
        child.spin.add(difference, -share * child.inverseInertia);
    }
}
