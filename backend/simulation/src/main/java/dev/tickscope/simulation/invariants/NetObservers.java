package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.net.SavedMove;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import java.util.List;

/** Tells two observers everything. */
record NetObservers(NetObserver first, NetObserver second) implements NetObserver {
    @Override
    public void made(SavedMove move) {
        first.made(move);
        second.made(move);
    }

    @Override
    public void sent(List<SavedMove> moves, int entryBytes, boolean important, boolean willArrive) {
        first.sent(moves, entryBytes, important, willArrive);
        second.sent(moves, entryBytes, important, willArrive);
    }

    @Override
    public void clientTicked() {
        first.clientTicked();
        second.clientTicked();
    }

    @Override
    public void ran(PawnState result, Command command, InputSource source) {
        first.ran(result, command, source);
        second.ran(result, command, source);
    }

    @Override
    public void answered(MoveEntry entry, int sentTick, Answer answer, double error) {
        first.answered(entry, sentTick, answer, error);
        second.answered(entry, sentTick, answer, error);
    }

    @Override
    public void heardPushing(String prop) {
        first.heardPushing(prop);
        second.heardPushing(prop);
    }

    @Override
    public void corrected(Correction correction) {
        first.corrected(correction);
        second.corrected(correction);
    }

    @Override
    public void overflowed(int dropped) {
        first.overflowed(dropped);
        second.overflowed(dropped);
    }
}
