package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.collision.Check;
import dev.tickscope.simulation.collision.CheckResult;
import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.Injury;
import dev.tickscope.simulation.damage.Shot;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.world.Order;
import dev.tickscope.simulation.world.PawnObserver;
import org.jspecify.annotations.Nullable;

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
    public void lookedAtPawns() {
        first.lookedAtPawns();
        second.lookedAtPawns();
    }

    @Override
    public void foundOfPawn(String what) {
        first.foundOfPawn(what);
        second.foundOfPawn(what);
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

    @Override
    public void imposed(String effect, @Nullable String move, double amount) {
        first.imposed(effect, move, amount);
        second.imposed(effect, move, amount);
    }

    @Override
    public void fired(Shot shot) {
        first.fired(shot);
        second.fired(shot);
    }

    @Override
    public void exploded(String blast, Vec3 position, double radius) {
        first.exploded(blast, position, radius);
        second.exploded(blast, position, radius);
    }

    @Override
    public void injured(Injury injury) {
        first.injured(injury);
        second.injured(injury);
    }

    @Override
    public void died(Blow blow) {
        first.died(blow);
        second.died(blow);
    }

    @Override
    public void respawned() {
        first.respawned();
        second.respawned();
    }
}
