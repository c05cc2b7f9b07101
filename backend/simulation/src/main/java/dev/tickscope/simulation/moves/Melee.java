package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.SWITCH;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.targeting.SoftTarget;
import dev.tickscope.simulation.targeting.Target;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A swing that turns and dashes toward a soft target. The view stays the player's. */
public final class Melee extends SpecialMove<Melee.Plan> {
    public static final String NAME = "Melee";
    static final Setting STEP =
            CENTIMETRES.setting("melee.step", 50, "How far a swing with no target carries the pawn.");
    static final Setting ADD_TARGET_RADIUS =
            SWITCH.setting("softTarget.addTargetRadius", 0, "Adds the hurt capsule's radius to the keep distance.");
    static final Setting SEARCH_EVERY_TICK =
            Setting.mistake("softTarget.searchEveryTick", "The target changes mid-swing, and the dash speed spikes.");
    private static final double ROUNDING = 1e-6;
    private static final double POINT_RADIUS = 4;

    /** @param dashSpeed what the last step asked for, whatever stood in the way */
    public record Plan(
            boolean charging, double yaw, @Nullable Target target, double dashSpeed) {
        public Attack attack() {
            return charging ? Attack.CHARGE : Attack.SWING;
        }
    }

    Melee() {
        super(NAME, Plan.class);
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        return Conditions.walking(step, evidence) ? Optional.of(forcedPlan(step, request)) : Optional.empty();
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        return new Plan(step.state.isDoing(RoadieRun.NAME), SoftTarget.heading(step), null, 0);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(plan(step.state).attack().duration()));
        acquire(step);
    }

    private void acquire(Step step) {
        Plan plan = plan(step.state);
        Target target = SoftTarget.acquire(step, step.tuning.isOn(plan.attack().topSettingOnly()));
        step.state.plan = new Plan(plan.charging(), plan.yaw(), target, plan.dashSpeed());
    }

    @Override
    void think(Step step, MoveMachine machine) {
        if (step.tuning.isOn(SEARCH_EVERY_TICK) && step.state.moveSteps > 0 && covered(step.state, 0) < 1) {
            acquire(step);
        }
    }

    @Override
    void steer(Step step) {
        Plan plan = plan(step.state);
        Target target = plan.target();
        Vec3 toPoint = target == null
                ? Vec3.ZERO
                : target.lock().point().minus(step.state.position).flat();
        double yaw = toPoint.isZero() ? plan.yaw() : toPoint.yaw();
        double stride = target == null
                ? step.get(STEP) * (covered(step.state, 1) - covered(step.state, 0))
                : stride(step, plan.attack(), target);
        step.wantedYaw = yaw;
        step.driveBy(Vec3.ofYaw(yaw).times(stride));
        step.state.plan = new Plan(plan.charging(), yaw, target, stride * step.tuning.tickRate());
    }

    /** This step's share of what is left of the curve is its share of what is left of the way. */
    private static double stride(Step step, Attack attack, Target target) {
        double before = covered(step.state, 0);
        double remaining =
                target.lock().point().minus(step.state.position).flat().length();
        double stride = before >= 1 ? 0 : remaining * (covered(step.state, 1) - before) / (1 - before);
        if (!step.tuning.isOn(attack.stops())) {
            return stride;
        }
        // One fast step could cross the whole keep distance, so it ends where that begins.
        double toRing = remaining - ringRadius(step.state, step.tuning, attack, target);
        return toRing < ROUNDING ? 0 : Math.min(stride, toRing);
    }

    private static double covered(PawnState state, int stepsAhead) {
        return Clip.MELEE.rootMotion(progress(state, stepsAhead), false).x();
    }

    /** The keep distance at the height of the attacker's centre, or more where a giant's flank or overhang is in the way. */
    private static double ringRadius(PawnState state, Tuning tuning, Attack attack, Target target) {
        double keep = tuning.get(attack.keepDistance())
                + (tuning.isOn(ADD_TARGET_RADIUS) ? target.capsule().radius() : 0);
        double rise = tuning.isOn(attack.keepIn3d()) ? target.lock().point().z() - state.position.z() : 0;
        return Math.max(target.lock().standOff(), Math.sqrt(Math.max(0, keep * keep - rise * rise)));
    }

    @Override
    void moved(Step step) {
        if (covered(step.state, 0) >= 1 && covered(step.state, -1) < 1) {
            Target target = plan(step.state).target();
            step.effects.add(
                    new Effect.Strike(target == null ? null : target.lock().target()));
        }
    }

    @Override
    boolean claimsToOverride(String move) {
        return move.equals(RoadieRun.NAME);
    }

    @Override
    public boolean hasRootMotion() {
        return true;
    }

    @Override
    public List<Figure> figures(PawnState state, PawnSetup setup, Tuning tuning) {
        Plan plan = plan(state);
        Target target = plan.target();
        if (target == null) {
            return List.of();
        }
        Vec3 point = target.lock().point();
        HurtCapsule capsule = target.capsule();
        // Whole centimetres, or every step on a slope would make new figures.
        double ring = Math.rint(ringRadius(state, tuning, plan.attack(), target));
        return List.of(
                new Figure.Capsule("locked capsule", capsule.from(), capsule.to(), capsule.radius()),
                new Figure.Capsule("locked point", point, point, POINT_RADIUS),
                new Figure.Sector("keep distance", point, ring, 0, 180));
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        Target target = plan(state).target();
        return new Playing(target != null && target.prone() ? Clip.FACE_PUNCH : Clip.MELEE, progress(state, 0));
    }
}
