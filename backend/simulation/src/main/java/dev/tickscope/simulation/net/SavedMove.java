package dev.tickscope.simulation.net;

import dev.tickscope.simulation.net.wire.SendMode;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;

/**
 * One tick of a client's prediction, kept until the server has answered for it.
 *
 * @param rerun whether a correction has replaced the states that it was first predicted with
 */
public record SavedMove(int tick, SendMode mode, Command command, PawnState start, PawnState end, boolean rerun) {
    public int seq() {
        return end.seq;
    }
}
