package dev.tickscope.simulation.targeting;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;

import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.TargetSetting;
import dev.tickscope.simulation.tuning.Setting;
import java.util.List;

/** The tries of a soft-target search, for a class that lists none: a long cone, and then all that is close by. */
final class TargetSettings {
    static final Setting DISTANCE = CENTIMETRES.setting(
            "softTarget.distance", 350, "Of the first search. Too long, and a swing becomes a leap.");
    static final Setting HALF_ANGLE = DEGREES.setting("softTarget.halfAngle", 45, "Of the first search's cone.");
    static final Setting HALF_HEIGHT = CENTIMETRES.setting(
            "softTarget.halfHeight", 150, "How far above and below the attacker's feet both searches reach.");
    static final Setting CLOSE_DISTANCE =
            CENTIMETRES.setting("softTarget.closeDistance", 150, "Of the second search; 0 switches it off.");
    static final Setting CLOSE_HALF_ANGLE =
            DEGREES.setting("softTarget.closeHalfAngle", 120, "Of the second search's cone.");

    private TargetSettings() {}

    static List<TargetSetting> of(Step step) {
        List<TargetSetting> own = step.setup.pawnClass().targetSettings();
        return own != null
                ? own
                : List.of(tuned(step, DISTANCE, HALF_ANGLE), tuned(step, CLOSE_DISTANCE, CLOSE_HALF_ANGLE));
    }

    private static TargetSetting tuned(Step step, Setting distance, Setting halfAngle) {
        return new TargetSetting(
                step.get(distance) > 0,
                step.get(distance),
                step.get(HALF_HEIGHT),
                step.get(halfAngle),
                List.of(HurtCapsule.BODY));
    }
}
