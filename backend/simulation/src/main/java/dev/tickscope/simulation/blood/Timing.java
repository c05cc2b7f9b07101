package dev.tickscope.simulation.blood;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** The strategy that says how long a decal fades in, stays and fades out. */
public enum Timing {
    DEFAULT("default"),
    DOWNED("downed"),
    WALL("wall");

    static final Setting FADE_IN = SECONDS.setting("blood.default.fadeIn", 0.15, "Of most decals.");
    static final Setting LIFETIME = SECONDS.setting("blood.default.lifetime", 20, "Between the two fades.");
    static final Setting FADE_OUT = SECONDS.setting("blood.default.fadeOut", 3, "Of most decals.");
    static final Setting DOWNED_FADE_IN =
            SECONDS.setting("blood.downed.fadeIn", 0.5, "Of what a crawling or dragged pawn leaves.");
    static final Setting DOWNED_LIFETIME = SECONDS.setting("blood.downed.lifetime", 10, "Between the two fades.");
    static final Setting DOWNED_FADE_OUT =
            SECONDS.setting("blood.downed.fadeOut", 2, "Of what a crawling or dragged pawn leaves.");
    static final Setting WALL_FADE_IN = SECONDS.setting("blood.wall.fadeIn", 0.25, "Of smears and sprays on walls.");
    static final Setting WALL_LIFETIME = SECONDS.setting("blood.wall.lifetime", 14, "Between the two fades.");
    static final Setting WALL_FADE_OUT = SECONDS.setting("blood.wall.fadeOut", 4, "Of smears and sprays on walls.");

    /** In seconds, one after another. */
    public record Phases(double fadeIn, double lifetime, double fadeOut) {
        double total() {
            return fadeIn + lifetime + fadeOut;
        }
    }

    public final String word;

    Timing(String word) {
        this.word = word;
    }

    Phases phases(Tuning tuning) {
        return switch (this) {
            case DEFAULT -> new Phases(tuning.get(FADE_IN), tuning.get(LIFETIME), tuning.get(FADE_OUT));
            case DOWNED ->
                new Phases(tuning.get(DOWNED_FADE_IN), tuning.get(DOWNED_LIFETIME), tuning.get(DOWNED_FADE_OUT));
            case WALL -> new Phases(tuning.get(WALL_FADE_IN), tuning.get(WALL_LIFETIME), tuning.get(WALL_FADE_OUT));
        };
    }
}
