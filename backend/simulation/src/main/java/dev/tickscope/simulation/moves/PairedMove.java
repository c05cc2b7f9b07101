package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;

import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnClass;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.targeting.SoftTarget;
import dev.tickscope.simulation.tuning.Setting;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move that a pawn does to another one nearby, which becomes its interaction pawn. */
public abstract class PairedMove extends SpecialMove<PairedMove.Plan> {
    static final Setting REACH = CENTIMETRES.setting(
            "pawnMove.reach", 90, "From a pawn's centre to the capsule of one that it saws, seizes or revives.");
    static final Setting HALF_ANGLE =
            DEGREES.setting("pawnMove.halfAngle", 70, "How far to the side that pawn may be.");

    /** @param yaw toward the partner */
    public record Plan(double yaw) {}

    PairedMove(String name) {
        super(name, Plan.class);
    }

    /** What this move asks of its partner, besides being alive and in reach. */
    abstract boolean suits(Step step, Neighbour other, Evidence evidence);

    final boolean fits(Step step, Neighbour other, Evidence evidence) {
        Vec3 way = other.state().position.minus(step.state.position);
        return evidence.holds(other.name() + " is alive", other.isAlive(), other.name() + " is dead")
                && suits(step, other, evidence)
                && evidence.atMost("distance to " + other.name(), gap(step, other), reach(step), "cm")
                && evidence.atMost(
                        "angle to " + other.name(),
                        Math.abs(Angles.wrap(way.yaw() - step.state.yaw)),
                        step.get(HALF_ANGLE),
                        "°")
                && evidence.clear(
                        "the way to " + other.name(),
                        SoftTarget.between(step, "pawnMove.sight", other.state().position, other.name()));
    }

    static double reach(Step step) {
        return step.setup.reach(step.get(REACH));
    }

    static double gap(Step step, Neighbour other) {
        return other.state().position.distance(step.state.position)
                - other.setup().radius();
    }

    static boolean isOnSide(Step step, Neighbour other, boolean ally, Evidence evidence) {
        return evidence.is(
                other.name(),
                other.setup().isAllyOf(step.setup) ? "an ally" : "an enemy",
                ally ? "an ally" : "an enemy");
    }

    static boolean isDown(Neighbour other, Evidence evidence) {
        return evidence.is(other.name() + "'s move", other.state().move(), DownButNotOut.NAME);
    }

    static boolean canBecome(Neighbour other, String move, Evidence evidence) {
        PawnClass theirs = other.setup().pawnClass();
        return evidence.holds(
                other.name() + "'s class has " + move,
                theirs.canBeForcedInto(move),
                "class " + theirs.name() + " cannot do " + move);
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        Neighbour other = partner(step, request);
        if (Conditions.walking(step, evidence)
                && evidence.holds("a pawn is near", other != null, "no other pawn is near")
                && other != null
                && fits(step, other, evidence)) {
            step.around.foundOfPawn(other.name() + " fit for " + name());
            return Optional.of(forcedPlan(step, request));
        }
        return Optional.empty();
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        Neighbour other = partner(step, request);
        return new Plan(
                other == null
                        ? step.state.yaw
                        : other.state().position.minus(step.state.position).yaw());
    }

    static @Nullable Neighbour partner(Step step, MoveRequest request) {
        String name = request.interactionPawn();
        return name == null ? null : step.around.neighbour(name);
    }

    @Override
    void steer(Step step) {
        step.drive = Vec3.ZERO;
        step.wantedYaw = plan(step.state).yaw();
    }

    @Override
    boolean claimsToOverride(String move) {
        return move.equals(RoadieRun.NAME);
    }
}
