package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of one pawn: what goes in, and the next state and effects as they are built up. */
public final class Step {
    public final PawnState before;
    public final PawnState state;
    public final Command command;
    public final Surroundings around;
    public final PawnSetup setup;
    public final Tuning tuning;
    public final List<Effect> effects = new ArrayList<>();

    /** Where the pawn steers, in the world and no longer than 1, once the running move has had its say. */
    public Vec3 steering;

    /** Where the body turns to. */
    public double wantedYaw;

    /** A velocity that takes the place of steering on this step, such as root motion. */
    public @Nullable Vec3 drive;

    /** Whether the command is being made on this peer now, so that what the step chooses can still travel with it. */
    public boolean choosing;

    public Step(PawnState before, Command command, Surroundings around) {
        this.before = before;
        this.state = before.copy();
        this.command = command;
        this.around = around;
        this.setup = around.setup();
        this.tuning = around.tuning();
        this.steering = stick();
        this.wantedYaw = command.yaw();
    }

    /** Where the player points the stick, in the world. */
    public Vec3 stick() {
        return command.stick().inWorld(command.yaw());
    }

    public boolean isDown(Button button) {
        return button.isIn(command.buttons());
    }

    public boolean wasPressed(Button button) {
        return isDown(button) && !button.isIn(before.rawButtons);
    }

    public boolean wasReleased(Button button) {
        return !isDown(button) && button.isIn(before.rawButtons);
    }

    public double get(Setting setting) {
        return tuning.get(setting);
    }

    public Tracer tracer() {
        return around.tracer();
    }

    public Shape capsule() {
        return Shape.capsule(setup.radius(), state.halfHeight);
    }

    public Evidence decide(String name) {
        return new Evidence(name, around.observer());
    }

    /** Drives the pawn so that it covers this much on this step. */
    public void driveBy(Vec3 displacement) {
        drive = displacement.times(tuning.tickRate());
    }
}
