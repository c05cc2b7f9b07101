package dev.tickscope.simulation.moves;

import dev.tickscope.simulation.decision.Candidate;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the nearby pawn that a button is meant for, and the move that fits it. */
public final class PawnToPawn {
    public static final String DECISION = "PawnToPawn";
    public static final List<String> USUAL_MOVES = List.of(Revive.NAME, Kidnapper.NAME);
    /** A pawn within this many reaches is what the player meant, though it may be too far. */
    private static final double NOTICED = 2;

    private PawnToPawn() {}

    /** Tries the class's list in order, each move on the nearest pawn first. Returns whether one started. */
    public static boolean use(Step step, MoveMachine machine) {
        List<Neighbour> near = near(step);
        List<String> moves = step.setup.pawnClass().pawnMoves();
        if (near.isEmpty() || moves.isEmpty()) {
            return false;
        }
        Evidence evidence = step.decide(DECISION);
        for (String move : moves) {
            for (Neighbour other : near) {
                String objection = objection(step, move, other);
                evidence.weighed(new Candidate(move + " on " + other.name(), other.state().position, null, objection));
                if (objection == null) {
                    evidence.conclude(Outcome.STARTED, move + " fits " + other.name());
                    return machine.request(new MoveRequest(move, other.name(), 0), "use was pressed")
                            .tookEffect();
                }
            }
        }
        evidence.holds(
                "a move fits a nearby pawn", false, "none of " + String.join(", ", moves) + " fits a nearby pawn");
        evidence.conclude(Outcome.IGNORED, evidence.objection());
        return false;
    }

    /** A request for one move: on the nearest pawn that it fits, or else on the nearest, so that its refusal says why. */
    public static MoveRequest request(Step step, String move) {
        if (!(MoveTable.STANDARD.find(move) instanceof PairedMove)) {
            return MoveRequest.of(move);
        }
        Optional<Neighbour> other =
                fitting(step, move).or(() -> near(step).stream().findFirst());
        return new MoveRequest(move, other.map(Neighbour::name).orElse(null), 0);
    }

    public static Optional<Neighbour> fitting(Step step, String move) {
        return near(step).stream()
                .filter(other -> objection(step, move, other) == null)
                .findFirst();
    }

    private static @Nullable String objection(Step step, String move, Neighbour other) {
        Evidence trial = Evidence.unwatched();
        return MoveTable.STANDARD.find(move) instanceof PairedMove paired && paired.fits(step, other, trial)
                ? null
                : trial.objection();
    }

    private static List<Neighbour> near(Step step) {
        return step.around.neighbours().stream()
                .filter(other -> other.isAlive() && PairedMove.gap(step, other) <= NOTICED * PairedMove.reach(step))
                .sorted(Comparator.comparingDouble(other -> PairedMove.gap(step, other)))
                .toList();
    }
}
