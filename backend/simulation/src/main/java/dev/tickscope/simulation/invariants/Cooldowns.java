package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.abilities.Teleport;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.moves.Evade;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.PawnObserver;

/** Counts one pawn's steps between teleports and between rolls on the server, trusting nothing that they count. */
final class Cooldowns implements PawnObserver {
    private static final int NEVER = -1;

    private final Pawn pawn;
    private final Breaches breaches;
    private int step;
    private int teleportedOn = NEVER;
    private int rolledUntil = NEVER;

    Cooldowns(Pawn pawn, Breaches breaches) {
        this.pawn = pawn;
        this.breaches = breaches;
    }

    @Override
    public void stepping(int seq, boolean replayed) {
        step = seq;
        if (pawn.state().isDoing(Evade.NAME)) {
            rolledUntil = seq;
        }
    }

    @Override
    public void decided(Decision decision) {
        Decision.Circumstances asked = decision.circumstances();
        if (decision.name().equals(Evade.NAME) && decision.outcome().tookEffect() && asked != null && !asked.forced()) {
            check("rolled", rolledUntil, Evade.COOLDOWN);
        }
    }

    @Override
    public void applied(Effect effect) {
        if (effect instanceof Effect.Teleported) {
            check("teleported", teleportedOn, Teleport.COOLDOWN);
            teleportedOn = step;
        }
    }

    /** Only the teleport's cooldown outlasts a life. */
    @Override
    public void respawned() {
        rolledUntil = NEVER;
    }

    private void check(String did, int since, Setting cooldown) {
        int steps = pawn.world().tuning().steps(cooldown);
        if (since != NEVER && step - since < steps) {
            breaches.add(
                    Invariant.USED_IN_COOLDOWN,
                    pawn,
                    did + " again on step " + (step - since) + " of a cooldown of " + steps + " steps");
        }
    }
}
