package dev.tickscope.simulation.net;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SQUARE_CENTIMETRES;

import dev.tickscope.simulation.authority.Authority;
import dev.tickscope.simulation.net.NetObserver.Answer;
import dev.tickscope.simulation.net.NetObserver.InputSource;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.net.wire.PawnMode;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The server's side of a pawn that a client controls: it runs the moves that arrive, and acknowledges or corrects. */
final class MoveReceiver {
    static final Setting MAX_ERROR_SQUARED = SQUARE_CENTIMETRES.setting(
            "net.maxErrorSquared",
            3,
            "A larger squared position error is corrected. Near 0, rounding alone is corrected.");
    static final Setting CORRECTION_INTERVAL =
            SECONDS.setting("net.correctionInterval", 0.1, "The least between two corrections.");
    static final Setting LARGE_ERROR =
            CENTIMETRES.setting("net.largeError", 15, "Above this, corrections come sooner.");
    static final Setting LARGE_ERROR_INTERVAL =
            SECONDS.setting("net.largeErrorInterval", 0.05, "The least between two corrections of a large error.");
    static final Setting SILENCE = SECONDS.setting(
            "net.silence", 0.25, "After this long without a packet, the server moves the pawn with its last input.");
    static final Setting GIVE_UP =
            SECONDS.setting("net.giveUp", 1.25, "After this long without a packet, it lets go of the stick too.");
    static final Setting PUSH_TIMEOUT = SECONDS.setting(
            "pushObject.timeout",
            0.5,
            "The server stops moving a prop this long after a client last said it was pushing.");

    private final Pawn pawn;
    private final Authority authority;
    private final Tuning tuning;
    private final NetObserver observer;

    private @Nullable Command lastHeard;
    private int lastHeardTick;
    private int lastCorrectionTick = Integer.MIN_VALUE / 2;
    private Reply reply = new Reply(-1, null, 0);
    private String pushedProp = "";
    private int pushingUntilTick;

    MoveReceiver(Pawn pawn, Authority authority, NetObserver observer) {
        this.pawn = pawn;
        this.authority = authority;
        this.tuning = pawn.world().tuning();
        this.observer = observer;
    }

    void receive(MoveEntry entry, int sentTick) {
        lastHeardTick = tick();
        if (pawn.vitals().destroyed() || entry.lastSeq() <= pawn.state().seq) {
            observer.answered(entry, sentTick, Answer.STALE, 0);
        } else if (entry.lastSeq() > tick()) {
            // One move a tick is all that an honest client makes.
            observer.answered(entry, sentTick, Answer.AHEAD_OF_TIME, 0);
        } else {
            Command carried = entry.mode().asCarried(entry.command(), pawn.state());
            Command command = tuning.isOn(Prediction.RUN_UNREPLICATED) ? carried.withRunLeftOut() : carried;
            lastHeard = command.held();
            coverGap(entry.firstSeq(), command.held());
            while (pawn.state().seq < entry.lastSeq()) {
                run(command, InputSource.OWN_MOVE);
            }
            // A carried pawn is wherever each peer has its carrier, which no correction could mend.
            boolean followsCarrier =
                    pawn.isCarried() && pawn.state().isDoing(entry.result().specialMove());
            double error = followsCarrier ? 0 : entry.position().distance(pawn.state().position);
            observer.answered(entry, sentTick, judge(entry, error), error);
        }
    }

    private void coverGap(int nextSeq, Command input) {
        // A client that was never heard may be a whole match ahead. That time is skipped, and not run in one tick.
        int firstCovered = nextSeq - Prediction.maxSavedMoves(tuning);
        if (pawn.state().seq + 1 < firstCovered) {
            pawn.edit((step, machine) -> step.state.seq = firstCovered - 1);
        }
        while (pawn.state().seq + 1 < nextSeq) {
            run(input, InputSource.NEXT_MOVE);
        }
    }

    /** Runs once a tick, after its packets. */
    void moveIfSilent() {
        int silentTicks = tick() - lastHeardTick;
        Command last = lastHeard;
        if (last != null
                && silentTicks > tuning.steps(SILENCE)
                && !pawn.vitals().destroyed()) {
            run(silentTicks > tuning.steps(GIVE_UP) ? last.withStick(Stick.CENTRED) : last, InputSource.SILENCE);
        }
    }

    private void run(Command command, InputSource source) {
        List<Effect> effects = pawn.runReceived(command);
        observer.ran(pawn.state(), command, source);
        if (!effects.isEmpty()) {
            authority.apply(pawn, effects.stream().filter(this::isVouchedFor).toList());
        }
    }

    private boolean isVouchedFor(Effect effect) {
        return !(effect instanceof Effect.Push push) || (push.prop().equals(pushedProp) && tick() <= pushingUntilTick);
    }

    void heardPushing(String prop) {
        pushedProp = prop;
        pushingUntilTick = tick() + tuning.steps(PUSH_TIMEOUT);
        observer.heardPushing(prop);
    }

    private Answer judge(MoveEntry entry, double error) {
        PawnState state = pawn.state();
        if (error * error <= tuning.get(MAX_ERROR_SQUARED)
                && entry.result().equals(PawnMode.of(state, pawn.spec().setup()))) {
            reply = new Reply(entry.lastSeq(), reply.correction(), reply.error());
            return Answer.ACKED;
        }
        int interval = tuning.steps(error > tuning.get(LARGE_ERROR) ? LARGE_ERROR_INTERVAL : CORRECTION_INTERVAL);
        // A packet holds one correction, so there is never a second on the same tick.
        if (tick() - lastCorrectionTick < Math.max(1, interval)) {
            return Answer.TOO_SOON;
        }
        lastCorrectionTick = tick();
        reply = new Reply(reply.ackedSeq(), state, error);
        return Answer.CORRECTED;
    }

    Reply takeReply() {
        Reply taken = reply;
        reply = new Reply(taken.ackedSeq(), null, 0);
        return taken;
    }

    private int tick() {
        return pawn.world().tick();
    }
}
