package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.net.SavedMove;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.net.wire.StateCodecs;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.Vitals;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Blames a correction that a client could have foreseen: since the two sides last held the same state, the server has
 * run each move as it was made and done nothing else to the pawn, and neither side has met anything that moves.
 */
final class Foresight implements NetObserver {
    /** A server that is further behind than this has had to guess anyway. */
    private static final int MAX_KEPT_MOVES = 4096;

    /**
     * @param basis the last corrected move that the client had heard of
     * @param surprise the last move, up to this one, on which the client met something or lost track
     */
    private record Made(PawnState end, int basis, int surprise) {}

    private final Meetings client;
    private final Meetings server;
    private final Breaches breaches;
    private final ArrayDeque<Made> unjudged = new ArrayDeque<>();
    private int basis = -1;
    private int clientSurprise = -1;
    private int serverSurprise = -1;
    private int lastRerun = -1;
    /** The last move that was sent after a replay, and so told the server another end than the one that is kept here. */
    private int lastRestated = -1;

    private @Nullable Made lastRun;
    private @Nullable Made lastAgreed;
    private Vitals serverVitals;

    Foresight(Meetings client, Meetings server, Breaches breaches) {
        this.client = client;
        this.server = server;
        this.breaches = breaches;
        this.serverVitals = server.pawn().vitals();
    }

    @Override
    public void made(SavedMove move) {
        // This takes in what a replay has just met, too.
        if (client.take()) {
            clientSurprise = move.seq();
        }
        if (unjudged.size() == MAX_KEPT_MOVES) {
            unjudged.remove();
        }
        unjudged.add(new Made(move.end(), basis, clientSurprise));
    }

    @Override
    public void sent(List<SavedMove> moves, int entryBytes, boolean important, boolean willArrive) {
        for (SavedMove move : moves) {
            if (move.seq() <= lastRerun) {
                lastRestated = Math.max(lastRestated, move.seq());
            }
        }
    }

    @Override
    public void corrected(Correction correction) {
        lastRerun = client.pawn().state().seq;
        basis = correction.seq();
        // A client may be corrected to a move that it has dropped, or has not made yet.
        int rerunFrom = client.pawn().state().seq - correction.rerun().size();
        if (rerunFrom != correction.seq()) {
            clientSurprise = client.pawn().state().seq + 1;
        }
    }

    @Override
    public void ran(PawnState result, Command command, InputSource source) {
        Vitals vitals = server.pawn().vitals();
        if (server.take() || source != InputSource.OWN_MOVE || !vitals.equals(serverVitals)) {
            serverSurprise = result.seq;
        }
        serverVitals = vitals;
        lastRun = null;
        while (!unjudged.isEmpty() && unjudged.element().end().seq <= result.seq) {
            lastRun = unjudged.remove();
        }
        if (lastRun != null && !isInStep(lastRun) && isSame(lastRun.end(), result)) {
            lastAgreed = lastRun;
        }
    }

    @Override
    public void answered(MoveEntry entry, int sentTick, Answer answer, double error) {
        Made move = lastRun;
        Pawn pawn = server.pawn();
        // A client with tuning of its own is meant to be corrected.
        boolean honest = client.pawn().world().tuning().isSameAs(pawn.world().tuning());
        if (answer != Answer.CORRECTED || move == null || server.hasMet() || !honest) {
            return;
        }
        if (isInStep(move) && entry.lastSeq() > lastRestated) {
            breaches.add(
                    Invariant.CLEAN_CORRECTION,
                    pawn,
                    "was corrected on move " + entry.lastSeq() + ", " + difference(move.end(), pawn.state(), error)
                            + ", though no move was lost and nothing got in its way");
        }
    }

    /** Whether nothing has surprised either side since they last held the same state. */
    private boolean isInStep(Made move) {
        // A correction replaces the client's states, and with them any agreement.
        int agreed = lastAgreed != null && lastAgreed.basis() == move.basis() ? lastAgreed.end().seq : move.basis();
        return Math.max(move.surprise(), serverSurprise) <= agreed;
    }

    private static String difference(PawnState predicted, PawnState truth, double error) {
        return predicted.move().equals(truth.move())
                ? Breaches.centimetres(error) + " out"
                : "doing " + predicted.move() + " where the server has " + truth.move();
    }

    private static boolean isSame(PawnState one, PawnState other) {
        return Arrays.equals(StateCodecs.bits(one), StateCodecs.bits(other));
    }
}
