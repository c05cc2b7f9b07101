package dev.tickscope.simulation.world;

import dev.tickscope.simulation.pawn.Command;

/** Makes up a pawn's input on each tick, in place of its script. */
public interface Player {
    Command next();
}
