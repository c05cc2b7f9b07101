package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.collision.Check;
import dev.tickscope.simulation.collision.CheckResult;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.world.Order;
import dev.tickscope.simulation.world.PawnObserver;

/** Tells two observers everything. */
record PawnObservers(PawnObserver first, PawnObserver second) implements PawnObserver {
    @Override
    public void deciding() {
        first.deciding();
        second.deciding();
    }

    @Override
    public void tested() {
        first.tested();
        second.tested();
    }

    @Override
    public void decided(Decision decision) {
        first.decided(decision);
        second.decided(decision);
    }

    @Override
    public void observe(Check check, CheckResult result) {
        first.observe(check, result);
        second.observe(check, result);
    }

    @Override
    public void stepping(int seq, boolean replayed) {
        first.stepping(seq, replayed);
        second.stepping(seq, replayed);
    }

    @Override
    public void changed() {
        first.changed();
        second.changed();
    }

    @Override
    public void foundClaim(int link, int slot, String claimant) {
        first.foundClaim(link, slot, claimant);
        second.foundClaim(link, slot, claimant);
    }

    @Override
    public void lookedForItems() {
        first.lookedForItems();
        second.lookedForItems();
    }

    @Override
    public void applied(Effect effect) {
        first.applied(effect);
        second.applied(effect);
    }

    @Override
    public void ordered(Order order) {
        first.ordered(order);
        second.ordered(order);
    }
}
