package dev.tickscope.simulation.world;

import dev.tickscope.simulation.collision.CheckObserver;

/** Gives each actor of a world its observer. */
public interface WorldObserver {
    WorldObserver NONE = new WorldObserver() {};

    default PawnObserver watch(Pawn pawn) {
        return PawnObserver.NONE;
    }

    default CheckObserver watchProp(String name) {
        return CheckObserver.NONE;
    }
}
