package dev.tickscope.simulation.net;

import static dev.tickscope.simulation.tuning.Setting.Unit.COUNT;
import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.net.wire.PacketWriter;
import dev.tickscope.simulation.net.wire.PawnMode;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;

/** Decides what of one pawn's moves goes into a packet: important ones again, then new ones, combined if equal. */
final class Outbox {
    static final Setting MAX_RESENDS =
            COUNT.setting("net.maxResends", 8, "The most important moves that one packet repeats, the oldest first.");
    static final Setting IMPORTANT_TURN = DEGREES.setting(
            "net.importantTurn",
            25,
            "A move whose direction changed by more is important. Too low, and all are resent.");

    private record Fresh(List<SavedMove> moves, int bytes, boolean important) {}

    private final PawnSetup setup;
    private final Tuning tuning;
    private final NetObserver observer;
    private final List<SavedMove> unsent = new ArrayList<>();
    private final List<MoveEntry> important = new ArrayList<>();
    private final List<Fresh> justWritten = new ArrayList<>();
    private Command lastAcknowledged = Command.idle(0);

    Outbox(PawnSetup setup, Tuning tuning, NetObserver observer) {
        this.setup = setup;
        this.tuning = tuning;
        this.observer = observer;
    }

    void add(SavedMove move) {
        unsent.add(move);
    }

    void acknowledged(SavedMove move) {
        lastAcknowledged = move.command();
        important.removeIf(entry -> entry.lastSeq() <= move.seq());
    }

    void forgetImportant() {
        important.clear();
    }

    /** Moves that were held back over a replay are sent with their new results. */
    void refreshFrom(List<SavedMove> rerun) {
        for (int back = 1; back <= Math.min(unsent.size(), rerun.size()); back++) {
            unsent.set(unsent.size() - back, rerun.get(rerun.size() - back));
        }
    }

    void write(PacketWriter out) {
        List<MoveEntry> again =
                List.copyOf(important.subList(0, Math.min(important.size(), (int) tuning.get(MAX_RESENDS))));
        List<List<SavedMove>> groups = combined();
        out.putNumber(again.size() + groups.size());
        again.forEach(entry -> entry.write(out));
        for (List<SavedMove> group : groups) {
            SavedMove last = group.get(group.size() - 1);
            PawnState end = last.end();
            MoveEntry entry = new MoveEntry(
                    last.seq(), group.size(), last.mode(), last.command(), end.position, PawnMode.of(end, setup));
            int start = out.size();
            entry.write(out);
            justWritten.add(new Fresh(group, out.size() - start, keepIfImportant(entry)));
        }
        unsent.clear();
    }

    /** Follows {@link #write}, once the link has the packet. */
    void reportSent(boolean willArrive) {
        justWritten.forEach(fresh -> observer.sent(fresh.moves(), fresh.bytes(), fresh.important(), willArrive));
        justWritten.clear();
    }

    private List<List<SavedMove>> combined() {
        List<List<SavedMove>> groups = new ArrayList<>();
        for (int i = 0; i < unsent.size(); i++) {
            if (i == 0 || !canCombine(unsent.get(i - 1), unsent.get(i))) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(unsent.get(i));
        }
        return groups;
    }

    private static boolean canCombine(SavedMove earlier, SavedMove later) {
        return earlier.command().equals(later.command())
                && earlier.mode() == later.mode()
                && !later.mode().hasRootMotion()
                && earlier.start().physics == later.start().physics
                && earlier.end().physics == later.end().physics
                && earlier.end().move().equals(later.end().move());
    }

    /** A run of moves that differ from the acknowledged one in the same way needs only its first resent. */
    private boolean keepIfImportant(MoveEntry entry) {
        Command command = entry.command();
        Command reference = important.isEmpty()
                ? lastAcknowledged
                : important.get(important.size() - 1).command();
        boolean changed = command.buttons() != reference.buttons()
                || command.abilityFlags() != reference.abilityFlags()
                || command.doubleTap() != null
                || command.request() != null
                || hasTurned(reference, command);
        return changed && important.add(entry);
    }

    private boolean hasTurned(Command from, Command to) {
        Vec3 was = from.stick().inWorld(from.yaw());
        Vec3 now = to.stick().inWorld(to.yaw());
        if (was.isZero() || now.isZero()) {
            return was.isZero() != now.isZero();
        }
        return was.unit().dot(now.unit()) < Angles.cos(tuning.get(IMPORTANT_TURN));
    }
}
