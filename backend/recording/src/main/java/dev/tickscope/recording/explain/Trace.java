package dev.tickscope.recording.explain;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a corrected move's disagreement back to where it began. Each step asks why a move made the disagreement
 * change: something happened on that move, or it inherited a difference that can account for the change.
 */
final class Trace {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** The later moves on which a difference that had been harmless began to matter, the earliest first. */
    private final Deque<Comparison> surfacings = new ArrayDeque<>();

    private Comparison at;
    private @Nullable String doubt;
    private @Nullable Finding finding;

    Trace(Comparison corrected) {
        at = corrected.runBack(Comparison::isWrong).get(0);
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
        } else if (before != null && !at.changed()) {
            at = before;
        } else {
            Finding direct = happenedOn(at);
            if (direct == null) {
                inherit(before);
            } else if (before != null && beganEarlier(direct, before)) {
                at = before;
            } else {
                finding = direct;
            }
        }
    }

    private boolean beganEarlier(Finding direct, Comparison before) {
        if (before.differing().isEmpty() || !before.changed()) {
            return false;
        }
        Finding earlier = happenedOn(before);
        return (earlier != null && earlier.cause() == direct.cause())
                || before.differsInMode()
                || (before.isDrifting() && before.error() > at.growth());
    }

    private static @Nullable Finding happenedOn(Comparison move) {
        List<Finding> found = Stream.of(WorldCause.inChecks(move), PacketCause.at(move), EffectCause.at(move))
                .filter(Objects::nonNull)
                .toList();
        if (found.size() > 1) {
            return found.get(0).doubted("another cause, " + found.get(1).cause().jsonName() + ", fits the same move");
        }
        if (!found.isEmpty()) {
            return found.get(0);
        }
        Finding overflow = OverflowCause.at(move);
        Comparison before = move.previous();
        // A side that is doing something else may not have looked at all.
        boolean askedAlike = before != null && !before.differsInMode();
        return overflow == null && askedAlike ? WorldCause.inLookups(move) : overflow;
    }

    private void inherit(@Nullable Comparison before) {
        if (before == null) {
            finding = StateCause.at(at);
            return;
        }
        String related = relatedField(before);
        if (related != null) {
            followField(before, related);
        } else if (before.differsInMode() || (before.isDrifting() && isMomentum())) {
            at = before;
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
        // A press is a change from the move before, so a wrong guess at that move's input shows only now.
        Finding guessed = PacketCause.among(before.span(), at);
        CheckPair check = CheckPair.firstDisagreeing(at);
        boolean apart = before.differing().contains(Comparison.POSITION);
        if (apart && check != null && check.entityHit() == null && check.shift() <= 2 * before.error()) {
            follow(lastDrift(before));
        } else if (guessed != null) {
            finding = guessed;
        } else if (before.differing().isEmpty()) {
            finding = StateCause.at(at);
        } else {
            doubt = "nothing recorded ties that difference to the one on move " + at.move.seq();
            if (state.isEmpty()) {
                follow(lastDrift(before));
            } else {
                followField(before, state.get(0));
            }
        }
    }

    private static Comparison lastDrift(Comparison from) {
        Comparison move = from;
        for (Comparison earlier = move.previous(); earlier != null && !move.isDrifting(); earlier = move.previous()) {
            move = earlier;
        }
        return move;
    }

    private void followField(Comparison before, String field) {
        follow(before.runBack(move -> move.differing().contains(field)).get(0));
    }

    private void follow(Comparison onset) {
        surfacings.addFirst(at);
        at = onset;
    }

    /**
     * A field that already differed, and whose first word is in what went wrong now: {@code evadeCooldownSteps} for
     * an {@code Evade} that one side refused.
     */
    private @Nullable String relatedField(Comparison before) {
        List<String> state = Comparison.stateAmong(before.differing());
        if (state.isEmpty() || before.differsInMode()) {
            return null;
        }
        DecisionPair decision = DecisionPair.first(at);
        List<String> words = words(decision == null ? String.join(" ", at.newlyDiffering()) : decision.subject());
        return state.stream()
                .filter(field -> words(field).stream().limit(1).anyMatch(words::contains))
                .findFirst()
                .orElse(null);
    }

    private static List<String> words(String text) {
        return WORD_BREAK
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }
}
