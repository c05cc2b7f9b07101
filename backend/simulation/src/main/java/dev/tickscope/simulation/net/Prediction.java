package dev.tickscope.simulation.net;

import static dev.tickscope.simulation.tuning.Setting.Unit.COUNT;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.wire.SendMode;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import java.util.ArrayList;
import java.util.List;

/** A client's side of a pawn that it controls: it moves first, and reruns its moves when it is corrected. */
public final class Prediction {
    static final Setting MAX_SAVED_MOVES = COUNT.setting(
            "net.maxSavedMoves",
            96,
            "Unacknowledged moves are dropped at this many, scaled up above 60 Hz. Keep it above a round trip's ticks.");
    static final Setting RUN_UNREPLICATED = Setting.mistake(
            "roadieRun.unreplicated", "The move does not carry the run, so the pawn rubber-bands while it lasts.");

    private static final int USUAL_TICK_RATE = 60;

    private final Pawn pawn;
    private final Tuning tuning;
    private final NetObserver observer;
    private final Outbox outbox;
    private final List<SavedMove> saved = new ArrayList<>();
    private int answeredSeq = -1;
    private int roundTripTicks;

    Prediction(Pawn pawn, NetObserver observer) {
        this.pawn = pawn;
        this.tuning = pawn.world().tuning();
        this.observer = observer;
        this.outbox = new Outbox(pawn.spec().setup(), tuning, observer);
    }

    /** A buffer shorter than a round trip would overflow for ever, so it holds as long a time at high tick rates. */
    static int maxSavedMoves(Tuning tuning) {
        return ((int) tuning.get(MAX_SAVED_MOVES)) * Math.max(tuning.tickRate(), USUAL_TICK_RATE) / USUAL_TICK_RATE;
    }

    public Pawn pawn() {
        return pawn;
    }

    public int unacknowledgedMoves() {
        return saved.size();
    }

    /** From making the latest answered move to hearing the answer. */
    public int roundTripTicks() {
        return roundTripTicks;
    }

    NetObserver observer() {
        return observer;
    }

    Outbox outbox() {
        return outbox;
    }

    List<Effect> move() {
        if (saved.size() >= maxSavedMoves(tuning)) {
            observer.overflowed(saved.size());
            saved.clear();
            outbox.forgetImportant();
        }
        PawnState start = pawn.state();
        SendMode mode = SendMode.startingFrom(start, !tuning.isOn(RUN_UNREPLICATED));
        Command command = mode.asCarried(pawn.readInput(), start);
        List<Effect> effects = pawn.runOwn(command);
        SavedMove move =
                new SavedMove(pawn.world().tick(), mode, withChoices(command, effects), start, pawn.state(), false);
        saved.add(move);
        outbox.add(move);
        observer.made(move);
        return effects;
    }

    private static Command withChoices(Command command, List<Effect> effects) {
        Command carried = command;
        for (Effect effect : effects) {
            if (effect instanceof Effect.Targeted targeted) {
                carried = carried.withLock(targeted.lock());
            }
        }
        return carried;
    }

    void take(Reply reply) {
        PawnState correction = reply.correction();
        if (correction != null && correction.seq > answeredSeq) {
            correct(correction, reply.error());
        }
        answer(reply.ackedSeq());
    }

    private void answer(int seq) {
        if (seq <= answeredSeq) {
            return;
        }
        answeredSeq = seq;
        roundTripTicks = pawn.state().seq + 1 - seq;
        while (!saved.isEmpty() && saved.get(0).seq() <= seq) {
            outbox.acknowledged(saved.remove(0));
        }
    }

    private void correct(PawnState correction, double error) {
        PawnState before = pawn.state();
        List<Vec3> predictedPath = saved.stream()
                .filter(move -> move.seq() >= correction.seq)
                .map(move -> move.end().position)
                .toList();
        answer(correction.seq);
        List<Vec3> replayedPath = new ArrayList<>(List.of(correction.position));
        pawn.takeState(correction);
        for (int i = 0; i < saved.size(); i++) {
            SavedMove move = saved.get(i);
            // Moves that an overflow dropped are covered as the server covers lost ones.
            while (pawn.state().seq < move.seq() - 1) {
                pawn.rerun(move.command().held());
            }
            PawnState start = pawn.state();
            pawn.rerun(move.command());
            saved.set(i, new SavedMove(move.tick(), move.mode(), move.command(), start, pawn.state(), true));
            replayedPath.add(pawn.state().position);
        }
        outbox.refreshFrom(saved);
        observer.corrected(new NetObserver.Correction(
                correction.seq, error, before, predictedPath, replayedPath, List.copyOf(saved)));
        pawn.observer().changed();
    }
}
