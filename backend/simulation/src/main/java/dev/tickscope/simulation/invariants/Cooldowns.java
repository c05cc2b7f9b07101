package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.abilities.Teleport;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.PawnObserver;

/** Counts one pawn's steps between teleports on the server, trusting nothing that the ability itself counts. */
final class Cooldowns implements PawnObserver {
    private final Pawn pawn;
    private final Breaches breaches;
    private int lastUse = -1;

    Cooldowns(Pawn pawn, Breaches breaches) {
        this.pawn = pawn;
        this.breaches = breaches;
    }

    @Override
    public void applied(Effect effect) {
        if (effect instanceof Effect.Teleported) {
            int since = pawn.state().seq - lastUse;
            int cooldown = pawn.world().tuning().steps(Teleport.COOLDOWN);
            if (lastUse >= 0 && since < cooldown) {
                breaches.add(
                        Invariant.USED_IN_COOLDOWN,
                        pawn,
                        "teleported again on step " + since + " of a cooldown of " + cooldown + " steps");
            }
            lastUse = pawn.state().seq;
        }
    }
}
