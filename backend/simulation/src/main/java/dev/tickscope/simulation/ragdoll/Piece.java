package dev.tickscope.simulation.ragdoll;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SPEED;

import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bodies that constraints hold together, and that sleep together. Each substep lets them coast, moves them to meet
 * their constraints and contacts, and takes their speeds from where they ended.
 */
final class Piece {
    static final Setting FRICTION =
            FACTOR.setting("ragdoll.friction", 0.9, "The steepest slope, as rise over run, on which a body stays.");
    static final Setting JOINT_DAMPING = FACTOR.setting(
            "ragdoll.jointDamping", 8, "How fast, per second, joints lose their swing. Too low, and limbs flail.");
    static final Setting MAX_SPEED = SPEED.setting("ragdoll.maxSpeed", 1500, "No body goes faster.");
    static final Setting CALM_DISTANCE = CENTIMETRES.setting(
            "ragdoll.calmDistance", 1.5, "A piece sleeps once no part of it moves this far in `ragdoll.calmTime`.");
    static final Setting CALM_TIME =
            SECONDS.setting("ragdoll.calmTime", 0.2, "Too short, and a piece freezes at the top of its flight.");
    static final Setting MAX_AWAKE = SECONDS.setting(
            "ragdoll.maxAwake", 8, "A piece sleeps this long after its last push, even if it has left the level.");

    private static final double SUBSTEPS_A_SECOND = 300;
    private static final int MAX_SUBSTEPS = 60;
    private static final double MAX_SPIN = 25;

    /** Per second, for a body that touches something. */
    private static final double SCRAPING = 10;

    /** In cm: a body this far from a blow gains half the speed of one that is at it. */
    private static final double BLOW_REACH = 30;

    private static final double MAX_PATIENCE = 4;
    private static final int RELAXING_PASSES = 6;

    final List<RigidBody> bodies;
    final List<Constraint> constraints;
    final List<Ball> balls;
    private int ticksAwake;
    private int ticksCalm;
    private boolean asleep;
    private Ragdoll.@Nullable Impact hardest;

    Piece(List<RigidBody> bodies, List<Constraint> constraints, List<Ball> balls) {
        this.bodies = bodies;
        this.constraints = constraints;
        this.balls = balls;
    }

    boolean isAsleep() {
        return asleep;
    }

    double mass() {
        double mass = 0;
        for (RigidBody body : bodies) {
            mass += body.mass();
        }
        return mass;
    }

    /** The piece gains exactly this momentum, most of it near the blow. */
    void strike(RigidBody struck, Vec3 impulse, Vec3 at, double scale) {
        double total = 0;
        for (RigidBody body : bodies) {
            total += body.mass() * nearness(body, at, scale);
        }
        for (RigidBody body : bodies) {
            body.velocity.add(impulse, nearness(body, at, scale) / total);
        }
        Vec3 own = impulse.times(struck.mass() * nearness(struck, at, scale) / total);
        struck.spin.add(at.minus(struck.now.centre()).cross(own), struck.inverseInertia);
        asleep = false;
        ticksAwake = 0;
        ticksCalm = 0;
    }

    private static double nearness(RigidBody body, Vec3 at, double scale) {
        double distance = body.now.centre().distance(at) / (BLOW_REACH * scale);
        return 1 / (1 + distance * distance);
    }

    /** Returns its hardest contact of this tick, if it touched anything. */
    Ragdoll.@Nullable Impact tick(Tuning tuning, Scenery scenery) {
        Vec3 gravity = Vec3.UP.times(-tuning.get(Locomotion.GRAVITY));
        double seconds = tuning.seconds(1);
        if (ticksAwake == 0) {
            // An animated limb may have been inside a wall.
            keepOutOfScenery(scenery);
        }
        double maxSpeed = tuning.get(MAX_SPEED);
        for (RigidBody body : bodies) {
            body.velocity.limit(maxSpeed);
            body.spin.limit(MAX_SPIN);
        }
        for (Ball ball : balls) {
            ball.lookAhead(gravity, seconds, scenery);
        }
        hardest = null;
        int substeps = (int) Numbers.clamp(Math.ceil(SUBSTEPS_A_SECOND * seconds), 1, MAX_SUBSTEPS);
        double friction = tuning.get(FRICTION);
        for (int i = 0; i < substeps; i++) {
            substep(gravity, friction, seconds / substeps);
        }
        dampen(tuning.get(JOINT_DAMPING), seconds);
        keepOutOfScenery(scenery);
        asleep = isCalm(tuning) || ++ticksAwake >= tuning.steps(MAX_AWAKE);
        return hardest;
    }

    private void substep(Vec3 gravity, double friction, double seconds) {
        for (RigidBody body : bodies) {
            body.coast(gravity, seconds);
        }
        for (Constraint constraint : constraints) {
            constraint.enforce();
        }
        for (Ball ball : balls) {
            double speed = ball.collide(friction, seconds);
            if (speed > (hardest == null ? 0 : hardest.speed())) {
                hardest = new Ragdoll.Impact(bodies.get(0).bone, ball.centre(), speed);
            }
        }
        for (RigidBody body : bodies) {
            body.measure(seconds);
        }
    }

    private void dampen(double rate, double seconds) {
        for (Constraint constraint : constraints) {
            constraint.dampen(Math.min(1, rate * seconds));
        }
        for (RigidBody body : bodies) {
            if (body.touching) {
                body.spin.set(body.spin.get().times(1 / (1 + SCRAPING * seconds)));
            }
        }
    }

    /** Bodies that are turned back tear at their joints, which are closed again here without adding speed. */
    private void keepOutOfScenery(Scenery scenery) {
        for (int round = 0; round < 2 && turnBack(scenery); round++) {
            for (int pass = 0; pass < RELAXING_PASSES; pass++) {
                constraints.forEach(Constraint::enforce);
                balls.forEach(Ball::emerge);
            }
        }
    }

    private boolean turnBack(Scenery scenery) {
        boolean any = false;
        for (Ball ball : balls) {
            any |= ball.turnBack(scenery);
        }
        return any;
    }

    private boolean isCalm(Tuning tuning) {
        // Creeping is forgiven more and more, but only on the ground: a flight is slow at its top.
        double patience = hardest == null ? 1 : Math.max(1, tuning.seconds(ticksAwake) * tuning.seconds(ticksAwake));
        double limit = tuning.get(CALM_DISTANCE) * Math.min(patience, MAX_PATIENCE);
        for (Ball ball : balls) {
            if (ball.centre().distance(ball.calmAt) > limit) {
                balls.forEach(each -> each.calmAt = each.centre());
                ticksCalm = 0;
                return false;
            }
        }
        return ++ticksCalm >= tuning.steps(CALM_TIME);
    }
}
