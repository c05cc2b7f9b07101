package dev.tickscope.simulation.moves;

import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import org.jspecify.annotations.Nullable;

/** Entry conditions that several moves share. */
final class Conditions {
    private Conditions() {}

    static boolean walking(Step step, Evidence evidence) {
        return evidence.is("physics", step.state.physics.word, Physics.WALKING.word);
    }

    static boolean walkingOutOfCover(Step step, Evidence evidence) {
        return walking(step, evidence)
                && evidence.holds("out of cover", step.state.cover == null, "the pawn is in cover");
    }

    static boolean nearlyArrived(Step step, CoverPosition cover, Evidence evidence) {
        double left = InCover.offset(step, cover, step.state.position).length();
        return evidence.atMost("distance left to slide", left, step.get(RunToCover.MAX_SLIDE_LEFT), "cm");
    }

    /** The pawn's cover, or null after a failed condition. */
    static @Nullable CoverPosition inCover(Step step, Evidence evidence) {
        evidence.holds("in cover", step.state.cover != null, "the pawn is not in cover");
        return step.state.cover;
    }
}
