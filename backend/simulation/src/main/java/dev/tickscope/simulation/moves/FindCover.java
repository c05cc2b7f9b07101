package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import java.util.List;

/** Finding cover, in three stages: may I try, is there any, and acquire. */
public final class FindCover {
    private static final String NAME = "FindCover";

    static final Setting REACH_AHEAD = CENTIMETRES.setting(
            "cover.reachAhead", 420, "For a search along the view. Too far, and an evade turns into taking cover.");
    static final Setting REACH_SIDEWAYS =
            CENTIMETRES.setting("cover.reachSideways", 240, "For a search across the view, or behind it.");

    private FindCover() {}

    /**
     * Looks for cover where the player points, and slides into it.
     *
     * @return whether it took cover
     */
    public static boolean toward(Step step, MoveMachine machine, Vec3 pointing, String trigger) {
        Vec3 view = Vec3.ofYaw(step.command.yaw());
        Vec3 direction = pointing.flat().isZero() ? view : pointing.flat().unit();
        double forward = Math.max(0, direction.dot(view));
        double reach =
                step.get(REACH_SIDEWAYS) + (step.get(REACH_AHEAD) - step.get(REACH_SIDEWAYS)) * forward * forward;
        return attempt(step, machine, direction, reach, trigger);
    }

    /** For a move that looks on every step: it makes a decision only once a slot is within reach. */
    static boolean ahead(Step step, MoveMachine machine, double reach) {
        Vec3 direction = step.stick().unit();
        return step.state.physics == Physics.WALKING
                && !direction.isZero()
                && new SlotSearch(step, step.state.position, direction, reach).hasAnyInReach()
                && attempt(step, machine, direction, reach, "cover lay just ahead");
    }

    private static boolean attempt(Step step, MoveMachine machine, Vec3 direction, double reach, String trigger) {
        Evidence evidence = step.decide(NAME);
        if (!mayTry(step, machine, evidence)) {
            evidence.conclude(Outcome.REFUSED, evidence.objection());
            return false;
        }
        Vec3 origin = backedOut(step);
        SlotSearch search = new SlotSearch(step, origin, direction, reach);
        evidence.show(new Figure.Path("reach", List.of(origin, origin.plus(direction, search.reach()))));
        CoverPosition best = search.best(evidence);
        if (best == null) {
            // With no cover about, the player meant a run or a roll, and nothing went wrong.
            evidence.conclude(search.sawNearMiss() ? Outcome.REFUSED : Outcome.IGNORED, evidence.objection());
            return false;
        }
        evidence.conclude(
                Outcome.STARTED,
                "slot " + step.around.cover().slotOf(best).name() + " scored best of those that are free");
        return machine.request(RunToCover.into(best, step.around.cover()), trigger)
                .tookEffect();
    }

    private static boolean mayTry(Step step, MoveMachine machine, Evidence evidence) {
        SpecialMove<?> running = machine.running();
        return Conditions.walking(step, evidence)
                && evidence.holds(
                        "running move allows a search",
                        running == null || running.allowsCoverSearch(),
                        step.state.move() + " is running and allows no search for cover");
    }

    /** Checks from inside a wall would all be blocked at once. */
    private static Vec3 backedOut(Step step) {
        Vec3 centre = step.state.position;
        Hit inside = step.tracer().single("cover.backOut", step.capsule(), centre, centre, LEVEL);
        return inside == null ? centre : centre.plus(inside.normal(), inside.depth());
    }
}
