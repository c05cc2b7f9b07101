package dev.tickscope.simulation.collision;

/** Is told of every check that a tracer makes. */
@FunctionalInterface
public interface CheckObserver {
    CheckObserver NONE = (check, result) -> {};

    void observe(Check check, CheckResult result);
}
