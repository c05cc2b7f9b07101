package dev.tickscope.simulation.authority;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Cue;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;

/** Brings dead pawns back where they began, if they are of the kind that respawns. */
final class Respawns {
    static final Setting DELAY = SECONDS.setting(
            "respawn.delay", 5, "From a death to the next life. It is longer while someone stands on the spot.");

    private final World world;
    private final int[] ticksDead;

    Respawns(World world) {
        this.world = world;
        this.ticksDead = new int[world.pawns().size()];
    }

    void tick() {
        for (int index = 0; index < ticksDead.length; index++) {
            Pawn pawn = world.pawns().get(index);
            boolean waiting =
                    pawn.spec().respawns() && !pawn.isAlive() && !pawn.vitals().destroyed();
            ticksDead[index] = waiting ? ticksDead[index] + 1 : 0;
            if (ticksDead[index] > world.tuning().steps(DELAY) && isSpotFree(pawn)) {
                pawn.observer().imposed("respawn", null, 0);
                pawn.respawn();
                world.announce(new Cue.Respawned(pawn.name()));
            }
        }
    }

    private boolean isSpotFree(Pawn pawn) {
        PawnSetup setup = pawn.spec().setup();
        Shape capsule = Shape.capsule(setup.radius(), setup.halfHeight());
        return pawn
                .sideTracer()
                .overlaps("respawn", capsule, pawn.spec().feet().raised(setup.halfHeight()), CheckFlags.ACTORS)
                .stream()
                .noneMatch(hit -> world.pawn(hit.actor()) != null);
    }
}
