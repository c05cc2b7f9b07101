package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** A pawn with no health left crawls until it is revived, seized or finished, or bleeds out. */
public final class DownButNotOut extends ImposedMove {
    public static final String NAME = "DownButNotOut";
    static final Setting DURATION = SECONDS.setting("down.duration", 15, "How long a downed pawn lives.");
    static final Setting CRAWL = FACTOR.setting("down.speedFactor", 0.2, "Of ground speed, while crawling.");

    DownButNotOut() {
        super(NAME);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(DURATION));
    }

    @Override
    void steer(Step step) {
        step.wantedYaw = step.steering.isZero() ? step.state.yaw : step.steering.yaw();
    }

    /** Death is the server's to deal, so a client crawls on until it is told. */
    @Override
    void animationEnded(Step step, MoveMachine machine) {
        step.effects.add(new Effect.BleedOut());
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return tuning.get(CRAWL);
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(state.velocity.isZero() ? Clip.DOWNED : Clip.CRAWL, 0);
    }
}
