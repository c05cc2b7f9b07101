package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** Hangs in front of its kidnapper, where it stops bullets and nothing else. */
public final class Hostage extends ImposedMove {
    public static final String NAME = "Hostage";
    static final Setting OFFSET =
            CENTIMETRES.setting("hostage.offset", 32, "How far ahead of the kidnapper it is held.");
    private static final double WALL_GAP = 0.5;

    Hostage() {
        super(NAME);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        step.state.physics = Physics.FLYING;
    }

    @Override
    void steer(Step step) {
        Neighbour carrier = PairedMove.partner(step, step.state.running);
        if (carrier == null) {
            return;
        }
        PawnState state = step.state;
        Vec3 start = carrier.state().feet().raised(state.halfHeight);
        Vec3 ahead = Vec3.ofYaw(carrier.state().yaw);
        double room = step
                .tracer()
                .multi(
                        "hostage",
                        step.capsule(),
                        start,
                        start.plus(ahead, step.get(OFFSET)),
                        CheckFlags.LEVEL | CheckFlags.ACTORS)
                .stream()
                .filter(hit -> hit.isLevel() || step.around.propKind(hit.actor()) != null)
                .mapToDouble(hit -> Math.max(0, hit.time() * step.get(OFFSET) - WALL_GAP))
                .findFirst()
                .orElse(step.get(OFFSET));
        state.position = start.plus(ahead, room);
        state.velocity = carrier.state().velocity;
        state.yaw = carrier.state().yaw;
    }

    @Override
    void end(Step step, MoveMachine machine, String next) {
        step.state.physics = Physics.FALLING;
    }

    @Override
    public boolean isCarried() {
        return true;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.HOSTAGE, 0);
    }
}
