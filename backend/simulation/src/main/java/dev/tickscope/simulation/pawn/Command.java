package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Angles;
import org.jspecify.annotations.Nullable;

/**
 * What the player does on one step, already rounded as a packet carries it. Buttons are held states, and presses are
 * found by comparing steps, so a lost command's press shows in the next one.
 *
 * @param abilityFlags the custom bits of the compressed flags
 * @param request a special move that game code on the controlling peer asks for
 * @param lock the soft target that the controlling peer chose on this step
 * @param runLeftOut set only by the known mistake of not carrying the roadie run in the move
 */
public record Command(
        Stick stick,
        short yawUnits,
        short pitchUnits,
        int buttons,
        int abilityFlags,
        @Nullable Tap doubleTap,
        @Nullable String request,
        @Nullable TargetLock lock,
        boolean runLeftOut) {
    private static final double DEGREES_PER_UNIT = 360.0 / 65536;

    public static Command idle(double yaw) {
        return new Command(Stick.CENTRED, angleUnits(yaw), (short) 0, 0, 0, null, null, null, false);
    }

    public static short angleUnits(double degrees) {
        return (short) Math.round(Angles.wrap(degrees) / DEGREES_PER_UNIT);
    }

    public static double degrees(short angleUnits) {
        return Angles.wrap(angleUnits * DEGREES_PER_UNIT);
    }

    public double yaw() {
        return degrees(yawUnits);
    }

    public double pitch() {
        return degrees(pitchUnits);
    }

    /** This without what happens only once. */
    public Command held() {
        return new Command(stick, yawUnits, pitchUnits, buttons, 0, null, null, null, runLeftOut);
    }

    public Command withStick(Stick newStick) {
        return new Command(newStick, yawUnits, pitchUnits, buttons, abilityFlags, doubleTap, request, lock, runLeftOut);
    }

    public Command withView(short newYaw, short newPitch) {
        return new Command(stick, newYaw, newPitch, buttons, abilityFlags, doubleTap, request, lock, runLeftOut);
    }

    public Command withButtons(int newButtons) {
        return new Command(stick, yawUnits, pitchUnits, newButtons, abilityFlags, doubleTap, request, lock, runLeftOut);
    }

    public Command withAbilityFlags(int flags) {
        return new Command(stick, yawUnits, pitchUnits, buttons, flags, doubleTap, request, lock, runLeftOut);
    }

    public Command withDoubleTap(Tap tap) {
        return new Command(stick, yawUnits, pitchUnits, buttons, abilityFlags, tap, request, lock, runLeftOut);
    }

    public Command withRequest(String move) {
        return new Command(stick, yawUnits, pitchUnits, buttons, abilityFlags, doubleTap, move, lock, runLeftOut);
    }

    public Command withRunLeftOut() {
        return new Command(stick, yawUnits, pitchUnits, buttons, abilityFlags, doubleTap, request, lock, true);
    }

    public Command withLock(TargetLock chosen) {
        return new Command(stick, yawUnits, pitchUnits, buttons, abilityFlags, doubleTap, request, chosen, runLeftOut);
    }
}
