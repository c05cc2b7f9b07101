package dev.tickscope.simulation.decision;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A decision in progress. A rule tests its conditions through this, so it cannot say no without saying why. Each
 * test returns whether it passed.
 */
public final class Evidence {
    private static final DecisionObserver UNWATCHED = new DecisionObserver() {};

    private final String name;
    private final DecisionObserver observer;
    private final List<Condition> conditions = new ArrayList<>();
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Figure> figures = new ArrayList<>();
    /** Most are never read, and wording a figure costs more than testing it. */
    private @Nullable Supplier<String> objection;

    public Evidence(String name, DecisionObserver observer) {
        this.name = name;
        this.observer = observer;
        observer.deciding();
    }

    /** For a question that is asked on every step, or only to choose what to ask for. */
    public static Evidence unwatched() {
        return new Evidence("", UNWATCHED);
    }

    public boolean atLeast(String what, double value, double limit, String unit) {
        return measure(new Condition.Measured(what, value >= limit, value, ">=", limit, unit), "at least");
    }

    public boolean atMost(String what, double value, double limit, String unit) {
        return measure(new Condition.Measured(what, value <= limit, value, "<=", limit, unit), "at most");
    }

    public boolean is(String what, String value, String wanted) {
        return holds(what, value.equals(wanted), value, wanted, what + " is " + value + " and must be " + wanted);
    }

    /** A yes-or-no condition. */
    public boolean holds(String what, boolean passed, String otherwise) {
        return holds(what, passed, passed ? "yes" : "no", "yes", otherwise);
    }

    public boolean holds(String what, boolean passed, String value, String wanted, String otherwise) {
        return add(new Condition.Stated(what, passed, value, wanted), () -> otherwise);
    }

    public boolean clear(String what, @Nullable Hit blocker) {
        return add(
                new Condition.Clear(what, blocker),
                () -> blocker == null ? "" : what + " is blocked by " + nameOf(blocker));
    }

    /** What a person calls the thing that was hit. */
    public static String nameOf(Hit hit) {
        if (hit.isLevel()) {
            return hit.component();
        }
        return Figure.Cylinder.isReserved(hit.component()) ? hit.actor() + "'s " + hit.component() : hit.actor();
    }

    public void weighed(Candidate candidate) {
        candidates.add(candidate);
    }

    public void show(Figure figure) {
        figures.add(figure);
    }

    /** Why the last condition that failed did so. */
    public String objection() {
        if (objection == null) {
            throw new IllegalStateException(name + " was refused with no failed condition");
        }
        return objection.get();
    }

    public Outcome conclude(Outcome outcome, String reason) {
        return conclude(outcome, reason, null);
    }

    public Outcome conclude(Outcome outcome, String reason, Decision.@Nullable Circumstances circumstances) {
        observer.decided(new Decision(name, outcome, reason, conditions, candidates, figures, circumstances));
        return outcome;
    }

    private boolean measure(Condition.Measured condition, String bound) {
        return add(condition, () -> {
            String unit = condition.unit().isEmpty() ? "" : " " + condition.unit();
            return condition.name() + " is " + Numbers.text(condition.value()) + unit + " and must be " + bound + " "
                    + Numbers.text(condition.limit()) + unit;
        });
    }

    private boolean add(Condition condition, Supplier<String> otherwise) {
        conditions.add(condition);
        observer.tested();
        if (!condition.passed()) {
            objection = otherwise;
        }
        return condition.passed();
    }
}
