package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.Stick;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.UnaryOperator;

/**
 * Deals a person's inputs out to ticks, in order. A tick takes all that have arrived, up to one that would undo what it
 * already took, so a press that is shorter than a tick lasts for one.
 */
final class InputQueue {
    static final int MAX_WAITING = 4096;

    private final Deque<UnaryOperator<Command>> waiting = new ArrayDeque<>();

    void add(UnaryOperator<Command> input) {
        if (waiting.size() == MAX_WAITING) {
            throw new InvalidInputException(MAX_WAITING + " inputs are waiting for a tick, which is the limit");
        }
        waiting.add(input);
    }

    void letGo() {
        waiting.clear();
        waiting.add(now -> now.withStick(Stick.CENTRED).withButtons(0));
    }

    /** @param before what is held from the tick before */
    Command take(Command before) {
        Command taken = before;
        while (!waiting.isEmpty()) {
            Command next = waiting.getFirst().apply(taken.held());
            if (undoes(before, taken, next)) {
                break;
            }
            taken = waiting.removeFirst().apply(taken);
        }
        return taken;
    }

    private static boolean undoes(Command before, Command taken, Command next) {
        return ((before.buttons() ^ taken.buttons()) & (taken.buttons() ^ next.buttons())) != 0
                || (taken.doubleTap() != null && next.doubleTap() != null)
                || (taken.request() != null && next.request() != null)
                || undoesPush(
                        before.stick().forwardUnits(),
                        taken.stick().forwardUnits(),
                        next.stick().forwardUnits())
                || undoesPush(
                        before.stick().rightUnits(),
                        taken.stick().rightUnits(),
                        next.stick().rightUnits());
    }

    private static boolean undoesPush(int before, int taken, int next) {
        int way = Integer.signum(taken);
        return way != 0 && way != Integer.signum(before) && way != Integer.signum(next);
    }
}
