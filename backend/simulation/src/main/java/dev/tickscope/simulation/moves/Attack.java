package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.POINTS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SWITCH;

import dev.tickscope.simulation.tuning.Setting;
import java.util.List;

/** The figures of one kind of melee attack. */
public record Attack(
        Setting duration,
        Setting damage,
        Setting keepDistance,
        Setting keepIn3d,
        Setting stops,
        Setting topSettingOnly) {
    static final Attack SWING = of("melee.", 0.7, 300, 60, true, false);
    /** Out of a roadie run. */
    static final Attack CHARGE = of("melee.charge.", 0.9, 400, 50, false, true);

    public static final List<Attack> ALL = List.of(SWING, CHARGE);

    private static Attack of(
            String key, double duration, double damage, double keepDistance, boolean in3d, boolean topOnly) {
        return new Attack(
                SECONDS.setting(key + "duration", duration, "Of the whole attack."),
                POINTS.setting(key + "damage", damage, "Of a blow that lands."),
                CENTIMETRES.setting(
                        key + "keepDistance",
                        keepDistance,
                        "The dash stops this far from its point, or sooner if it would touch the target."),
                SWITCH.setting(key + "keepIn3d", in3d ? 1 : 0, "Measures the keep distance in XYZ, and not in XY."),
                SWITCH.setting(key + "stops", 1, "Whether the dash stops at the keep distance."),
                SWITCH.setting(
                        key + "topSettingOnly", topOnly ? 1 : 0, "Searches with the first enabled setting alone."));
    }

    public List<Setting> settings() {
        return List.of(duration, damage, keepDistance, keepIn3d, stops, topSettingOnly);
    }
}
