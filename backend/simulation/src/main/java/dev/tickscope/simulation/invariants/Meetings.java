package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.collision.Check;
import dev.tickscope.simulation.collision.CheckResult;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.PawnObserver;
import dev.tickscope.simulation.world.Prop;

/** Notices when one peer's copy of a pawn meets what the other may have elsewhere, or is changed between steps. */
final class Meetings implements PawnObserver {
    private final Pawn pawn;
    private boolean met;

    Meetings(Pawn pawn) {
        this.pawn = pawn;
    }

    Pawn pawn() {
        return pawn;
    }

    boolean hasMet() {
        return met;
    }

    /** Whether it has since this was last called. */
    boolean take() {
        boolean answer = met;
        met = false;
        return answer;
    }

    @Override
    public void stepping(int seq, boolean replayed) {
        met |= seq == pawn.state().seq;
    }

    @Override
    public void observe(Check check, CheckResult result) {
        for (Hit hit : result.hits()) {
            met |= !hit.isLevel() && canMove(hit.actor());
        }
    }

    private boolean canMove(String actor) {
        Prop prop = pawn.world().prop(actor);
        return prop == null || prop.spec().kind() != PropKind.FIXED;
    }

    @Override
    public void foundClaim(int link, int slot, String claimant) {
        met = true;
    }

    @Override
    public void lookedForItems() {
        met |= pawn.world().items().size() < pawn.world().stage().items().size();
    }

    @Override
    public void lookedAtPawns() {
        met = true;
    }

    @Override
    public void respawned() {
        met = true;
    }
}
