package dev.tickscope.simulation.damage;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.COUNT;
import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;
import static dev.tickscope.simulation.tuning.Setting.Unit.POINTS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.tuning.Setting;
import java.util.List;

/** A gun that a pawn carries. Its shots are bullet traces, one for each pellet. */
public record Weapon(
        DamageType type,
        Setting damage,
        Setting pellets,
        Setting interval,
        Setting magazine,
        Setting spare,
        Setting aimedSpread,
        Setting hipSpread,
        Setting range) {
    public static final Weapon RIFLE = of(DamageType.RIFLE, 45, 1, 0.1, 30, 180, 0.6, 3, 5000);
    public static final Weapon SHOTGUN = of(DamageType.SHOTGUN, 80, 8, 0.9, 6, 36, 4, 6, 1500);
    public static final List<Weapon> ALL = List.of(RIFLE, SHOTGUN);

    private static Weapon of(
            DamageType type,
            double damage,
            int pellets,
            double interval,
            int magazine,
            int spare,
            double aimedSpread,
            double hipSpread,
            double range) {
        String key = type.word + ".";
        return new Weapon(
                type,
                POINTS.setting(key + "damage", damage, "Of each pellet."),
                COUNT.setting(key + "pellets", pellets, "The traces of one shot."),
                SECONDS.setting(key + "interval", interval, "From one shot to the next."),
                COUNT.setting(key + "magazine", magazine, "Shots between reloads."),
                POINTS.setting(key + "spare", spare, "The rounds that a pawn spawns with, besides a full magazine."),
                DEGREES.setting(key + "aimedSpread", aimedSpread, "The most that a pellet strays while the pawn aims."),
                DEGREES.setting(key + "hipSpread", hipSpread, "The same while it does not."),
                CENTIMETRES.setting(key + "range", range, "The length of each trace."));
    }

    public List<Setting> settings() {
        return List.of(damage, pellets, interval, magazine, spare, aimedSpread, hipSpread, range);
    }
}
