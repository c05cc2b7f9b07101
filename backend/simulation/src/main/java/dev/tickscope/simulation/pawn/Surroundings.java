package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.decision.DecisionObserver;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One peer's world, as one of its pawns may ask about it. Nothing here tells the server from a client. */
public interface Surroundings {
    PawnSetup setup();

    Tuning tuning();

    Tracer tracer();

    DecisionObserver observer();

    CoverMap cover();

    /** The other pawn that has claimed a cover slot. */
    @Nullable
    String claimant(int link, int slot);

    /** Null when the actor is no prop. */
    @Nullable
    PropKind propKind(String actor);

    /** The other pawns, in the scenario's order. */
    List<Neighbour> neighbours();

    default @Nullable Neighbour neighbour(String name) {
        return neighbours().stream()
                .filter(other -> other.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** Notes what a move's course hung on in another pawn, which the peer at the other end may see differently. */
    void foundOfPawn(String what);

    /** The items that nobody has taken. */
    List<Item> items();

    /** Runs on the world's ticks, and so is not rolled back with the pawn. Only a known mistake uses it. */
    WorldTimer worldTimer();

    interface WorldTimer {
        void start(int ticks);

        int ticksLeft();
    }
}
