package dev.tickscope.simulation.gore;

import static dev.tickscope.simulation.tuning.Setting.Unit.IMPULSE;
import static dev.tickscope.simulation.tuning.Setting.Unit.RADIUS_OR_ALL;
import static dev.tickscope.simulation.tuning.Setting.Unit.SWITCH;

import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.tuning.Setting;
import java.util.stream.Stream;

/** What a killing blow of one damage type does to the body. */
record Violence(Setting burstsHead, Setting wantsGibs, Setting gibRadius, Setting impulse, Setting kick) {
    private static final double ALL = -1;

    private static final Violence RIFLE = row("rifle", "a rifle", true, false, ALL, 350, 60);
    private static final Violence SHOTGUN = row("shotgun", "a shotgun", true, true, 45, 700, 200);
    private static final Violence GRENADE = row("grenade", "a grenade", false, true, ALL, 500, 700);
    private static final Violence FACE_PUNCH = row("facePunch", "a face punch", true, false, ALL, 300, 100);
    private static final Violence CHAINSAW = row("chainsaw", "a chainsaw", false, true, ALL, 450, 0);
    private static final Violence OTHER = row("other", "anything else", false, false, ALL, 200, 0);

    static final Setting[] SETTINGS = Stream.of(RIFLE, SHOTGUN, GRENADE, FACE_PUNCH, CHAINSAW, OTHER)
            .flatMap(row -> Stream.of(row.burstsHead, row.wantsGibs, row.gibRadius, row.impulse, row.kick))
            // A chainsaw cuts by its list.
            .filter(setting -> !setting.equals(CHAINSAW.gibRadius))
            .toArray(Setting[]::new);

    static Violence of(DamageType type) {
        return switch (type) {
            case RIFLE -> RIFLE;
            case SHOTGUN -> SHOTGUN;
            case GRENADE -> GRENADE;
            case FACE_PUNCH -> FACE_PUNCH;
            case CHAINSAW -> CHAINSAW;
            default -> OTHER;
        };
    }

    private static Violence row(
            String word, String what, boolean bursts, boolean gibs, double radius, double impulse, double kick) {
        String key = "gore." + word + ".";
        return new Violence(
                SWITCH.setting(key + "burstsHead", bursts ? 1 : 0, "A kill by " + what + " to the head bursts it."),
                SWITCH.setting(key + "gibs", gibs ? 1 : 0, "A kill by " + what + " tears the body apart."),
                RADIUS_OR_ALL.setting(
                        key + "gibRadius", radius, "Joints this near the line of the blow break; below 0, all do."),
                IMPULSE.setting(key + "impulse", impulse, "Along the killing blow."),
                IMPULSE.setting(key + "kick", kick, "Upward, with the killing blow."));
    }
}
