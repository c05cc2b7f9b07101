package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.ClientSpec;
import dev.tickscope.simulation.net.link.LinkConditions;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.world.Pawn;
import org.jspecify.annotations.Nullable;

/** Once a pawn rests on the server and a client's link is sound, that client's copy must come to agree with it. */
final class Convergence {
    /** Beyond a round trip. */
    private static final double PATIENCE_SECONDS = 2;
    /** A little more than the error that the server lets pass by default. */
    private static final double TOLERANCE = 1.75;

    private final Pawn truth;
    private final Pawn copy;
    private final ClientSpec client;
    private final Breaches breaches;
    private Vec3 lastPosition = Vec3.ZERO;
    private int ticksApart;

    Convergence(Pawn truth, Pawn copy, ClientSpec client, Breaches breaches) {
        this.truth = truth;
        this.copy = copy;
        this.client = client;
        this.breaches = breaches;
    }

    void check() {
        int tick = truth.world().tick();
        boolean resting = truth.state().position.equals(lastPosition);
        lastPosition = truth.state().position;
        String difference = resting && isSound(client.up(), tick) && isSound(client.down(), tick) ? difference() : null;
        ticksApart = difference == null ? 0 : ticksApart + 1;
        double roundTrip = (client.up().latencyMs() + client.down().latencyMs()) / 1000;
        if (ticksApart > truth.world().tuning().steps(PATIENCE_SECONDS + roundTrip)) {
            breaches.add(
                    Invariant.NO_CONVERGENCE,
                    copy,
                    "has rested for " + (int) PATIENCE_SECONDS + " s on a sound link, and on " + client.name()
                            + " it still " + difference);
        }
    }

    private static boolean isSound(LinkConditions link, int tick) {
        return (tick > link.faultsUntil() || (link.loss() == 0 && link.jitterMs() == 0))
                && link.outages().stream().noneMatch(outage -> outage.holds(tick))
                && link.spikes().stream().noneMatch(spike -> spike.window().holds(tick));
    }

    private @Nullable String difference() {
        PawnState right = truth.state();
        PawnState seen = copy.state();
        if (truth.vitals().destroyed()) {
            return copy.vitals().destroyed() ? null : "exists";
        }
        double distance = seen.position.distance(right.position);
        if (distance > TOLERANCE) {
            return "is " + Breaches.centimetres(distance) + " from where the server has it";
        }
        if (!seen.move().equals(right.move())) {
            return "does " + seen.move() + ", where the server has " + right.move();
        }
        if ((seen.cover == null) != (right.cover == null)) {
            return seen.cover == null ? "is out of cover" : "is in cover";
        }
        return null;
    }
}
