package dev.tickscope.simulation.match;

import dev.tickscope.simulation.gore.GoreObserver;
import dev.tickscope.simulation.net.Client;
import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.Stage;
import dev.tickscope.simulation.world.World;
import dev.tickscope.simulation.world.WorldObserver;

/** Watches a whole match. The server's world comes first. */
public interface MatchObserver {
    MatchObserver NONE = new MatchObserver() {};

    default WorldObserver watch(World world) {
        return WorldObserver.NONE;
    }

    /** Is asked for the pawn on its client and again on the server, and gives one observer for both. */
    default NetObserver watchMoves(Pawn pawn) {
        return NetObserver.NONE;
    }

    /** Is not asked for a dedicated server. */
    default GoreObserver watchGore(World world) {
        return GoreObserver.NONE;
    }

    default void connected(Client client) {}

    default void ticked() {}

    /** The worlds were on another stage until just before this tick. */
    default void restaged(Stage before, int tick) {}
}
