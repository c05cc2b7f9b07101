package dev.tickscope.simulation.targeting;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.TraceOptions;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.TargetLock;
import dev.tickscope.simulation.pawn.TargetSetting;
import dev.tickscope.simulation.tuning.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a melee attack its target: by a search where the command is made, and from the command everywhere else. */
public final class SoftTarget {
    public static final String DECISION = "SoftTarget";
    static final Setting TOLERANCE = CENTIMETRES.setting(
            "softTarget.tolerance",
            200,
            "How far a client's point may be from what the server sees. Below a round trip's travel, honest swings are corrected.");
    static final double ROUNDING = 1e-6;

    private SoftTarget() {}

    public static @Nullable Target acquire(Step step, boolean topSettingOnly) {
        TargetLock carried = step.command.lock();
        Target target = step.choosing ? search(step, topSettingOnly) : carried == null ? null : vet(step, carried);
        if (target != null) {
            step.effects.add(new Effect.Targeted(target.lock()));
        }
        return target;
    }

    /** Along the stick or, without one, the way that the pawn faces. */
    public static double heading(Step step) {
        return step.stick().isZero() ? step.state.yaw : step.stick().yaw();
    }

    private static @Nullable Target search(Step step, boolean topSettingOnly) {
        Evidence evidence = step.decide(DECISION);
        List<TargetSetting> settings = TargetSettings.of(step);
        String nearMiss = null;
        for (int index = 0; index < settings.size(); index++) {
            if (settings.get(index).enabled()) {
                TargetSearch search = new TargetSearch(step, settings.get(index), evidence);
                Target target = search.run("setting " + (index + 1));
                if (target != null) {
                    evidence.conclude(Outcome.STARTED, target.lock().target() + " is the nearest target");
                    return target;
                }
                if (nearMiss == null && search.hadCandidates()) {
                    nearMiss = evidence.objection();
                }
                if (topSettingOnly) {
                    break;
                }
            }
        }
        if (settings.stream().noneMatch(TargetSetting::enabled)) {
            evidence.holds("a setting is enabled", false, "no search setting is enabled");
        }
        // The swing goes ahead without a target, so this is no refusal.
        evidence.conclude(Outcome.IGNORED, nearMiss == null ? evidence.objection() : nearMiss);
        return null;
    }

    /** The client saw an older world, so its choice need only be plausible. */
    private static @Nullable Target vet(Step step, TargetLock lock) {
        Evidence evidence = step.decide(DECISION);
        Neighbour other = step.around.neighbour(lock.target());
        boolean exists = other != null
                && other.isAlive()
                && !other.setup().isAllyOf(step.setup)
                && lock.capsule() < other.hurtCapsules().size();
        if (evidence.holds("the target is a living enemy", exists, lock.target() + " is no living enemy")
                && other != null) {
            HurtCapsule capsule = other.hurtCapsules().get(lock.capsule());
            double farthest = TargetSettings.of(step).stream()
                    .filter(TargetSetting::enabled)
                    .mapToDouble(TargetSetting::distance)
                    .max()
                    .orElse(0);
            double tolerance = step.get(TOLERANCE) + ROUNDING;
            if (evidence.atMost(
                            "distance to the point",
                            lock.point().distance(step.state.position),
                            farthest + tolerance,
                            "cm")
                    && evidence.atMost(
                            "from the point to the target",
                            Math.max(0, capsule.distanceTo(lock.point())),
                            tolerance,
                            "cm")
                    && evidence.clear(
                            "the way to the point",
                            step.tracer()
                                    .trace("softTarget.vet", step.state.position, lock.point(), TraceOptions.LEVEL))) {
                evidence.conclude(Outcome.STARTED, "the move's target, " + lock.target() + ", is plausible");
                return new Target(lock, capsule, other.prone());
            }
        }
        step.around.foundOfPawn(lock.target() + (exists ? " out of the swing's range" : " dead"));
        evidence.conclude(Outcome.REFUSED, evidence.objection());
        return null;
    }

    /** What stands between the pawn and a point on another. */
    public static @Nullable Hit between(Step step, String purpose, Vec3 point, String owner) {
        Hit hit = step.tracer().trace(purpose, step.state.position, point, TraceOptions.LEVEL.withActors());
        return hit == null || (!hit.isLevel() && hit.actor().equals(owner)) ? null : hit;
    }
}
