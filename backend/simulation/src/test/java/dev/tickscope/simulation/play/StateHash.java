package dev.tickscope.simulation.play;

import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.net.wire.StateCodecs;
import dev.tickscope.simulation.pawn.PawnState;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** A hash of the bits of every pawn on every peer on every tick. */
public final class StateHash {
    private StateHash() {}

    public static long of(Match match, int ticks, Consumer<Match> beforeEachTick) {
        CRC32 hash = new CRC32();
        for (int tick = 0; tick < ticks; tick++) {
            beforeEachTick.accept(match);
            match.step();
            match.worlds().forEach(world -> world.pawns().forEach(pawn -> hash.update(bits(pawn.state()))));
        }
        return hash.getValue();
    }

    public static byte[] bits(PawnState state) {
        return StateCodecs.bits(state);
    }
}
