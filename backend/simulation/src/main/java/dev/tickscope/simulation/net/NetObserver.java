package dev.tickscope.simulation.net;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import java.util.List;

/** Watches the moves of one client-controlled pawn, from both ends of the link. */
public interface NetObserver {
    NetObserver NONE = new NetObserver() {};

    /** Where the server got the input for one of the pawn's steps. */
    enum InputSource {
        OWN_MOVE,
        NEXT_MOVE,
        SILENCE
    }

    enum Answer {
        ACKED,
        CORRECTED,
        /** It was wrong, but the last correction was too recent. */
        TOO_SOON,
        /** The server had already run that far. */
        STALE,
        AHEAD_OF_TIME
    }

    /**
     * A correction as the client took it.
     *
     * @param predictedPath the positions that it had predicted, from the corrected move on
     * @param replayedPath the same after the replay, starting with the server's position
     * @param rerun the later moves, with their new results
     */
    record Correction(
            int seq,
            double error,
            PawnState before,
            List<Vec3> predictedPath,
            List<Vec3> replayedPath,
            List<SavedMove> rerun) {}

    default void made(SavedMove move) {}

    /** The moves went into a packet for the first time, as one entry. */
    default void sent(List<SavedMove> moves, int entryBytes, boolean important, boolean willArrive) {}

    /** The client's tick is over. */
    default void clientTicked() {}

    default void ran(PawnState result, Command command, InputSource source) {}

    /** @param sentTick of the packet that brought the entry */
    default void answered(MoveEntry entry, int sentTick, Answer answer, double error) {}

    default void heardPushing(String prop) {}

    default void corrected(Correction correction) {}

    default void overflowed(int dropped) {}
}
