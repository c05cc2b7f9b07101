package dev.tickscope.simulation.world;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.SPEED;

import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.collision.CollisionWorld;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** A prop in one peer's world. It slides and drops on the server, and is placed on clients. */
public final class Prop {
    static final Setting SHOVE_SPEED = SPEED.setting(
            "prop.shoveSpeed", 400, "Of a loose prop that a mantle shoves aside. Too slow, and the pawn lands on it.");

    private final PropSpec spec;
    private final CollisionWorld collision;
    private final Tracer tracer;
    private Vec3 position;
    private Vec3 shoveLeft = Vec3.ZERO;
    private double fallSpeed;
    private boolean resting;

    Prop(PropSpec spec, CollisionWorld collision, CheckObserver observer) {
        this.spec = spec;
        this.collision = collision;
        this.tracer = collision.tracer(spec.name(), "box", observer);
        this.position = spec.centre();
        this.resting = spec.kind() == PropKind.FIXED;
        collision.place(spec.name(), spec.collidersAt(position));
    }

    /** What it rested on may be gone. */
    void restage(boolean unchanged) {
        if (!unchanged) {
            position = spec.centre();
            shoveLeft = Vec3.ZERO;
            fallSpeed = 0;
        }
        resting = spec.kind() == PropKind.FIXED;
        collision.place(spec.name(), spec.collidersAt(position));
    }

    public PropSpec spec() {
        return spec;
    }

    public Vec3 position() {
        return position;
    }

    public void place(Vec3 newPosition) {
        if (!newPosition.equals(position)) {
            position = newPosition;
            collision.place(spec.name(), spec.collidersAt(position));
        }
    }

    public void push(Vec3 displacement) {
        sweep("prop.push", displacement);
        resting = false;
    }

    /** Heads for the nearer side of the lane, or the other one if that has no room. */
    public void shove(Effect.Shove shove) {
        Vec3 right = shove.direction().right();
        double offset = position.minus(shove.point()).dot(right);
        double halfWidth = Math.abs(right.x()) * spec.extent().x()
                + Math.abs(right.y()) * spec.extent().y();
        double clear = Math.copySign(shove.laneHalfWidth() + halfWidth, offset);
        Vec3 nearer = right.times(clear - offset);
        shoveLeft = freeShare("prop.shove", nearer) == 1 ? nearer : right.times(-clear - offset);
    }

    public void tick(Tuning tuning) {
        if (!shoveLeft.isZero()) {
            Vec3 stride = shoveLeft.atMost(tuning.perStep(SHOVE_SPEED));
            shoveLeft = sweep("prop.shove", stride) ? shoveLeft.minus(stride) : Vec3.ZERO;
            resting = false;
        }
        if (!resting) {
            fallSpeed = Math.min(fallSpeed + tuning.perStep(Locomotion.GRAVITY), tuning.get(Locomotion.TERMINAL_SPEED));
            resting = !sweep("prop.floor", Vec3.UP.times(-fallSpeed * tuning.seconds(1)));
            fallSpeed = resting ? 0 : fallSpeed;
        }
    }

    /** Returns whether it went all the way. */
    private boolean sweep(String purpose, Vec3 displacement) {
        double share = freeShare(purpose, displacement);
        place(position.plus(displacement, share));
        return share == 1;
    }

    private double freeShare(String purpose, Vec3 displacement) {
        for (Hit hit : tracer.multi(
                purpose, Shape.box(spec.extent()), position, position.plus(displacement), LEVEL | ACTORS)) {
            // A prop that is shoved out of a reserved place starts inside it.
            boolean leaving = hit.startedInside() && displacement.dot(hit.normal()) >= 0;
            if (!leaving && !Figure.Cylinder.isReserved(hit.component())) {
                return hit.time();
            }
        }
        return 1;
    }
}
