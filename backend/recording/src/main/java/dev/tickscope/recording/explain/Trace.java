package dev.tickscope.recording.explain;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a corrected move's disagreement back to where it began. Each step asks why a move made the disagreement
 * change: something happened on that move, or it inherited a difference that can account for the change.
 */
final class Trace {
    /** A gap that grows at most this many times as fast as on the move before needs no new cause. */
    private static final double COASTING = 1.5;

    /** The later moves on which a difference that had been harmless began to matter, the earliest first. */
    private final Deque<Comparison> surfacings = new ArrayDeque<>();

    /** The difference to account for next is in this field, on this move. */
    private String field;

    private Comparison at;
    private @Nullable String doubt;
    private @Nullable Finding finding;

    Trace(Comparison corrected) {
        at = corrected.runBack(Comparison::isWrong).get(0);
        field = at.judgedField();
        finding = EffectCause.beforeJudging(corrected);
        // Every step ends the search or goes to an earlier move.
        while (finding == null) {
            step();
        }
    }

    Finding finding() {
        return Objects.requireNonNull(finding).doubted(doubt);
    }

    List<Comparison> surfacings() {
        return List.copyOf(surfacings);
    }

    private void step() {
        Comparison before = at.previous();
        if (at.differing().isEmpty()) {
            finding = Finding.unknown(at, "no recorded field shows it");
        } else if (before != null && onlyCarriesOn(before)) {
            at = before;
        } else {
            Finding direct = happenedOn(at);
            if (direct == null) {
                inherit(before);
            } else if (before != null && beganEarlier(direct, before)) {
                goBackTo(before);
            } else {
                finding = direct;
            }
        }
    }

    /** Whatever else happened on such a move is a coincidence. */
    private boolean onlyCarriesOn(Comparison before) {
        if (!field.equals(Comparison.POSITION)) {
            return before.differing().contains(field);
        }
        boolean still = !at.isDrifting() && before.differing().contains(field);
        return still || (before.isDrifting() && at.growth() <= COASTING * before.growth());
    }

    private boolean beganEarlier(Finding direct, Comparison before) {
        if (before.differsInMode()) {
            return true;
        }
        if (!before.isDrifting() && before.newlyDiffering().isEmpty()) {
            return false;
        }
        Finding earlier = happenedOn(before);
        return (earlier != null && earlier.cause() == direct.cause())
                || (field.equals(Comparison.POSITION) && before.isDrifting() && before.error() > at.growth());
    }

    private void goBackTo(Comparison before) {
        at = before;
        field = before.judgedField();
    }

    private @Nullable Finding happenedOn(Comparison move) {
        if (EffectCause.forcedTheMove(move)) {
            return EffectCause.at(move);
        }
        List<Finding> found = Stream.of(
                        WorldCause.inChecks(move),
                        PacketCause.at(move, field),
                        EffectCause.at(move),
                        OverflowCause.at(move),
                        WorldCause.inLookups(move))
                .filter(Objects::nonNull)
                .toList();
        if (found.isEmpty()) {
            return null;
        }
        Finding likeliest = found.get(0);
        return likeliest.doubted(found.stream()
                .filter(other -> other.cause() != likeliest.cause())
                .map(other -> "another cause, " + other.cause().jsonName() + ", fits the same move")
                .findFirst()
                .orElse(null));
    }

    private void inherit(@Nullable Comparison before) {
        if (before == null) {
            finding = StateCause.at(at);
            return;
        }
        String related = relatedField(before);
        if (related != null) {
            follow(before, related);
        } else if (before.differsInMode() || (before.isDrifting() && isMomentum())) {
            goBackTo(before);
        } else if (StateCause.speaksForItself(at)) {
            finding = StateCause.at(at);
        } else {
            followLeftovers(before);
        }
    }

    private boolean isMomentum() {
        return Comparison.stateAmong(at.newlyDiffering()).isEmpty()
                && StateCause.outOfOrder(at).isEmpty();
    }

    /** Nothing ties the change to an earlier difference by name, so geometry must, or it is a guess. */
    private void followLeftovers(Comparison before) {
        List<String> state = Comparison.stateAmong(before.differing());
        Finding guessed = PacketCause.justBefore(at, before);
        CheckPair check = CheckPair.firstDisagreeing(at);
        boolean apart = before.differing().contains(Comparison.POSITION);
        if (apart && check != null && check.entityHit() == null && check.shift() <= 2 * before.error()) {
            follow(before, Comparison.POSITION);
        } else if (apart && check != null && check.entityHit() != null) {
            finding = WorldCause.of(check)
                    .doubted("the pawn's two positions were already "
                            + at.values().length(before.error()) + " apart, which might account for it");
        } else if (guessed != null) {
            finding = guessed;
        } else if (before.differing().isEmpty()) {
            finding = StateCause.at(at);
        } else {
            doubt = "nothing recorded ties that difference to the one on move " + at.move.seq();
            follow(before, state.isEmpty() ? Comparison.POSITION : state.get(0));
        }
    }

    private void follow(Comparison before, String dormantField) {
        surfacings.addFirst(at);
        at = before;
        field = dormantField;
    }

    /**
     * A field that already differed, and whose first word is in what went wrong now: {@code evadeCooldownSteps} for
     * an {@code Evade} that one side refused. Failing that, a timer that ran out on one side just as other state
     * began to differ.
     */
    private @Nullable String relatedField(Comparison before) {
        List<String> state = Comparison.stateAmong(before.differing());
        if (state.isEmpty() || before.differsInMode()) {
            return null;
        }
        List<String> decisions =
                DecisionPair.all(at).stream().map(DecisionPair::subject).toList();
        String subject = String.join(" ", decisions.isEmpty() ? at.newlyDiffering() : decisions);
        return state.stream()
                .filter(name -> Words.isIn(name, subject))
                .findFirst()
                .or(() -> state.stream()
                        .filter(name -> decisions.isEmpty() && !isMomentum() && at.turnedOnOneSide(name))
                        .findFirst())
                .orElse(null);
    }
}
