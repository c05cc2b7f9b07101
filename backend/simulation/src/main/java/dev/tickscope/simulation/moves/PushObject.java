package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Leaning on a prop while use is held. The pawn follows the prop, which only the server moves. */
public final class PushObject extends SpecialMove<PushObject.Plan> {
    public static final String NAME = "PushObject";

    static final Setting REACH = CENTIMETRES.setting("pushObject.reach", 30, "How near a prop must be to push it.");
    static final Setting SPEED_FACTOR = FACTOR.setting("pushObject.speedFactor", 0.3, "Of ground speed.");

    /** @param prop null when it was forced with nothing ahead */
    public record Plan(@Nullable String prop, Vec3 direction) {}

    PushObject() {
        super(NAME, Plan.class);
    }

    /** Whether a pushable prop is in reach, for a pawn that walks up to one with use already held. */
    public static boolean hasPropAhead(Step step) {
        return isPushable(step, ahead(step, Vec3.ofYaw(step.state.yaw)));
    }

    private static @Nullable Hit ahead(Step step, Vec3 direction) {
        Vec3 centre = step.state.position;
        return step.tracer()
                .single("push.reach", step.capsule(), centre, centre.plus(direction, step.get(REACH)), LEVEL | ACTORS);
    }

    private static boolean isPushable(Step step, @Nullable Hit hit) {
        return hit != null && step.around.propKind(hit.actor()) == PropKind.PUSHABLE;
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        if (!Conditions.walkingOutOfCover(step, evidence)) {
            return Optional.empty();
        }
        Hit hit = ahead(step, Vec3.ofYaw(step.state.yaw));
        String found = hit == null ? "nothing" : Evidence.nameOf(hit);
        String otherwise = hit == null ? "there is nothing in reach to push or pick up" : found + " is not pushable";
        return evidence.holds("a pushable prop is in reach", isPushable(step, hit), found, "a pushable prop", otherwise)
                ? Optional.of(planFor(step, hit))
                : Optional.empty();
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        return planFor(step, ahead(step, Vec3.ofYaw(step.state.yaw)));
    }

    private static Plan planFor(Step step, @Nullable Hit hit) {
        return hit != null && isPushable(step, hit)
                ? new Plan(hit.actor(), hit.normal().flat().unit().times(-1))
                : new Plan(null, Vec3.ofYaw(step.state.yaw));
    }

    @Override
    void think(Step step, MoveMachine machine) {
        Plan plan = plan(step.state);
        if (!step.isDown(Button.USE)) {
            machine.end("use was released");
            return;
        }
        Hit hit = ahead(step, plan.direction());
        if (hit == null || !hit.actor().equals(plan.prop()) || step.state.physics != Physics.WALKING) {
            machine.end("the prop is out of reach");
        }
    }

    @Override
    void steer(Step step) {
        Plan plan = plan(step.state);
        step.steering = plan.direction();
        step.wantedYaw = plan.direction().yaw();
        String prop = plan.prop();
        if (prop != null) {
            double stride = step.tuning.perStep(Locomotion.GROUND_SPEED) * step.state.speedFactor;
            step.effects.add(new Effect.Push(prop, plan.direction().times(stride)));
        }
    }

    @Override
    boolean doubleTapped(Step step, MoveMachine machine, Tap tap) {
        machine.end("a double tap let go of the prop");
        return false;
    }

    @Override
    public boolean swallows(Button button) {
        return button != Button.USE;
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return tuning.get(SPEED_FACTOR);
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.PUSH, 0);
    }
}
