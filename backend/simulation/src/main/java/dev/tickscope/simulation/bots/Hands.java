package dev.tickscope.simulation.bots;

import static dev.tickscope.simulation.tuning.Setting.Unit.TURN_RATE;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import org.jspecify.annotations.Nullable;

/** A bot's pad. It is told anew on each tick what to hold, and turns the view no faster than a person would. */
final class Hands {
    static final Setting TURN_SPEED = TURN_RATE.setting("bot.turnRate", 540, "How fast a bot turns its view.");

    private double yaw;
    private double pitch;
    private int lastButtons;
    private int buttons;
    private Vec3 direction = Vec3.ZERO;
    private double wantedYaw;
    private double wantedPitch;
    private @Nullable Tap doubleTap;

    Hands(double yaw) {
        this.yaw = yaw;
        this.wantedYaw = yaw;
    }

    /** Points the stick this way in the world. */
    void go(Vec3 way) {
        direction = way.flat().unit();
    }

    void lookAlong(Vec3 way) {
        look(way.yaw(), Angles.atan2(way.z(), way.flat().length()));
    }

    void look(double toYaw, double toPitch) {
        wantedYaw = toYaw;
        wantedPitch = Numbers.clamp(toPitch, -80, 80);
    }

    /** How far the view still has to turn. */
    double turnLeft() {
        return Math.max(Math.abs(Angles.wrap(wantedYaw - yaw)), Math.abs(wantedPitch - pitch));
    }

    void hold(Button button) {
        buttons |= button.bit;
    }

    /** Presses it, unless it has to come up first. */
    void tap(Button button) {
        buttons |= button.bit & ~lastButtons;
    }

    void doubleTap(Tap tap) {
        doubleTap = tap;
    }

    /** Ends the tick, and lets go of everything. */
    Command command(Tuning tuning) {
        yaw = Angles.turn(yaw, wantedYaw, tuning.perStep(TURN_SPEED));
        pitch = Numbers.approach(pitch, wantedPitch, tuning.perStep(TURN_SPEED));
        Vec3 ahead = Vec3.ofYaw(yaw);
        Command command = Command.idle(yaw)
                .withView(Command.angleUnits(yaw), Command.angleUnits(pitch))
                .withStick(Stick.of(direction.dot(ahead), direction.dot(ahead.right())))
                .withButtons(buttons);
        Tap tap = doubleTap;
        lastButtons = buttons;
        buttons = 0;
        direction = Vec3.ZERO;
        doubleTap = null;
        return tap == null ? command : command.withDoubleTap(tap);
    }
}
