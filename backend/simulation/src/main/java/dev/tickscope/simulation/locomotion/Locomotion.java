package dev.tickscope.simulation.locomotion;

import static dev.tickscope.simulation.tuning.Setting.Unit.ACCELERATION;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;
import static dev.tickscope.simulation.tuning.Setting.Unit.SPEED;
import static dev.tickscope.simulation.tuning.Setting.Unit.TURN_RATE;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import org.jspecify.annotations.Nullable;

/** Moves a pawn's capsule through the world for one step: walking, falling or flying. */
public final class Locomotion {
    public static final Setting GROUND_SPEED =
            SPEED.setting("walk.groundSpeed", 300, "Top speed at a speed factor of 1.");
    public static final Setting GRAVITY =
            ACCELERATION.setting("walk.gravity", 750, "Too low, and a mantle's fall carries far.");
    public static final Setting STEP_HEIGHT = CENTIMETRES.setting(
            "walk.stepHeight", 35, "The highest step up or down. Too high, and pawns walk over cover.");
    static final Setting WALK_ACCELERATION =
            ACCELERATION.setting("walk.acceleration", 2048, "Also the braking. Too low feels like ice.");
    public static final Setting WALKABLE_NORMAL_Z = FRACTION.setting(
            "walk.walkableNormalZ", 0.7, "A floor's normal has at least this Z. Too low, and pawns walk up walls.");
    static final Setting AIR_CONTROL =
            FRACTION.setting("walk.airControl", 0.1, "The share of acceleration that is left while falling.");
    public static final Setting TERMINAL_SPEED = SPEED.setting("walk.terminalSpeed", 4000, "The fastest fall.");
    static final Setting TURN_SPEED = TURN_RATE.setting("walk.turnRate", 1440, "How fast the body follows the view.");

    /** A step up must get this much farther than sliding did, or a pawn would creep under a sloping ceiling. */
    private static final double WORTHWHILE_GAIN = 1e-3;

    private static final double LANDING_REACH = 1;

    private final Step step;
    private final PawnState state;
    private final Sweeper sweeper;
    private final Floors floors;

    private Locomotion(Step step) {
        this.step = step;
        this.state = step.state;
        this.sweeper = new Sweeper(step);
        this.floors = new Floors(step, sweeper);
    }

    public static void move(Step step) {
        new Locomotion(step).move();
    }

    private void move() {
        state.yaw = Angles.turn(state.yaw, step.wantedYaw, step.tuning.perStep(TURN_SPEED));
        if (step.before.seq < 0) {
            // A scenario's feet are seldom exactly on an uneven floor.
            pushOut(Double.POSITIVE_INFINITY);
        }
        switch (state.physics) {
            case WALKING -> walk();
            case FALLING -> fall();
            case FLYING -> fly();
        }
        if (sweeper.foundItselfInside()) {
            pushOut(step.setup.radius());
        }
    }

    private void pushOut(double maxDepth) {
        Vec3 freed = sweeper.pushOut(state.position, maxDepth);
        state.floorHeight += freed.z() - state.position.z();
        state.position = freed;
    }

    private void walk() {
        Vec3 drive = step.drive;
        Vec3 velocity = drive == null ? steered(1) : drive.flat();
        Vec3 displacement = overOneStep(velocity);
        Slide slide = Slide.alongGround(sweeper, "move", state.position, displacement, velocity);
        Footing stepped = slide.blocked() ? stepUp(displacement, velocity, slide) : null;
        if (stepped != null) {
            stand(stepped.floor(), stepped.velocity());
            return;
        }
        // A fast pawn drops by more than a step on a long slope.
        double maxDrop = Math.max(step.get(STEP_HEIGHT), displacement.length() * floors.steepestSlope());
        Floor floor = floors.below("floor", slide.position(), maxDrop + step.setup.radius());
        if (floor != null && floor.height() >= state.floorHeight - maxDrop - Sweeper.SKIN) {
            stand(floor, slide.velocity());
        } else {
            state.position = slide.position();
            state.velocity = slide.velocity();
            state.physics = Physics.FALLING;
        }
    }

    private record Footing(Floor floor, Vec3 velocity) {}

    /** Tries the same move from a step's height, and keeps it if that gets farther and ends on a floor. */
    private @Nullable Footing stepUp(Vec3 displacement, Vec3 velocity, Slide plain) {
        Vec3 start = state.position;
        double highestFloor = state.floorHeight + step.get(STEP_HEIGHT) + Sweeper.SKIN;
        Vec3 lift = Vec3.UP.times(Math.max(0, highestFloor - state.feet().z()));
        Vec3 raised = sweeper.sweep("step.up", start, lift).position();
        Slide over = Slide.alongGround(sweeper, "step.over", raised, displacement, velocity);
        if (!gains(over.position(), plain, displacement)) {
            return null;
        }
        Floor floor =
                floors.below("step.down", over.position(), over.position().z() - start.z() + step.get(STEP_HEIGHT));
        return floor != null && floor.height() <= highestFloor && gains(floor.centre(), plain, displacement)
                ? new Footing(floor, over.velocity())
                : null;
    }

    private static boolean gains(Vec3 position, Slide plain, Vec3 displacement) {
        return position.minus(plain.position()).dot(displacement.unit()) >= WORTHWHILE_GAIN;
    }

    private void stand(Floor floor, Vec3 velocity) {
        state.position = floor.centre();
        state.floorHeight = floor.height();
        state.velocity = velocity.flat();
        state.physics = Physics.WALKING;
    }

    private void fall() {
        Vec3 drive = step.drive;
        Vec3 level = drive != null
                ? drive.flat()
                : step.steering.isZero() ? state.velocity.flat() : steered(step.get(AIR_CONTROL));
        double endZ = Math.max(state.velocity.z() - step.tuning.perStep(GRAVITY), -step.get(TERMINAL_SPEED));
        Vec3 displacement = overOneStep(level.withZ((state.velocity.z() + endZ) / 2));
        Slide slide = Slide.throughAir(sweeper, state.position, displacement, level.withZ(endZ), true);
        Floor floor = slide.blocked() && endZ <= 0 ? floors.below("floor", slide.position(), LANDING_REACH) : null;
        if (floor != null) {
            stand(floor, slide.velocity());
        } else {
            state.position = slide.position();
            state.velocity = slide.velocity();
        }
    }

    private void fly() {
        Vec3 velocity = step.drive == null ? Vec3.ZERO : step.drive;
        Slide slide = Slide.throughAir(sweeper, state.position, overOneStep(velocity), velocity, false);
        state.position = slide.position();
        state.velocity = slide.velocity();
    }

    private Vec3 steered(double control) {
        Vec3 wanted = step.steering.times(step.get(GROUND_SPEED) * state.speedFactor);
        Vec3 current = state.velocity.flat();
        double maxChange = step.tuning.perStep(WALK_ACCELERATION) * control;
        return wanted.distance(current) <= maxChange
                ? wanted
                : current.plus(wanted.minus(current).unit(), maxChange);
    }

    private Vec3 overOneStep(Vec3 velocity) {
        return velocity.times(step.tuning.seconds(1));
    }
}
