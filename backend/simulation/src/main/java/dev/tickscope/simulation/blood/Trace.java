package dev.tickscope.simulation.blood;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;

import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.skin.Landmark;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** The strategy that says where to look for a surface. */
public enum Trace {
    GIB_IMPACT("gibImpact"),
    NECK_DIAGONAL("neckDiagonal"),
    FACE_PUNCH("facePunch"),
    GROUND("ground"),
    GROUND_RANDOM("groundRandom"),
    FORWARD("forward"),
    LEFT("left"),
    RIGHT("right"),
    BACKWARD("backward"),
    UP("up"),
    DOWN("down"),
    MUZZLE_GROUND("muzzleGround"),
    PELVIS_TO_COVER("pelvisToCover"),
    BLADE("blade");

    static final Setting REACH =
            CENTIMETRES.setting("blood.reach", 256, "How far blood is thrown from a pawn of the standard size.");
    static final Setting SCATTER =
            CENTIMETRES.setting("blood.scatter", 110, "How far a randomised trace strays at the end of its reach.");

    /** Shares of the reach. */
    private static final double NEAR = 0.25;

    private static final double TO_COVER = 0.4;

    record Segment(Vec3 start, Vec3 end) {}

    public final String word;

    Trace(String word) {
        this.word = word;
    }

    Segment segment(Source source, Luck luck) {
        Tuning tuning = source.pawn().world().tuning();
        double reach = tuning.get(REACH) * source.pawn().scale();
        Vec3 down = Vec3.UP.times(-reach);
        Vec3 scatter = luck.inDisc().times(tuning.get(SCATTER) * source.pawn().scale());
        Vec3 middle = source.pawn().state().position;
        return switch (this) {
            case GIB_IMPACT -> from(source.at(), down.times(NEAR));
            case NECK_DIAGONAL -> from(source.place(Landmark.NECK), down.plus(source.heading(), reach));
            case FACE_PUNCH -> from(source.place(Landmark.NECK), down.plus(source.heading(), reach / 2));
            case GROUND -> from(source.at(), down);
            case GROUND_RANDOM -> from(source.at(), down.plus(scatter));
            case FORWARD -> from(middle, source.facing().times(reach));
            case LEFT -> from(middle, source.facing().right().times(-reach));
            case RIGHT -> from(middle, source.facing().right().times(reach));
            case BACKWARD -> from(middle, source.facing().times(-reach));
            case UP -> from(middle, Vec3.UP.times(reach));
            case DOWN -> from(middle, down);
            case MUZZLE_GROUND -> from(source.blade().muzzle(), down.plus(scatter));
            case PELVIS_TO_COVER ->
                from(source.place(Landmark.PELVIS), towardCover(source).times(reach * TO_COVER));
            case BLADE -> {
                Source.Blade blade = source.blade();
                yield from(
                        blade.grip(),
                        blade.muzzle().minus(blade.grip()).unit().times(reach).plus(scatter));
            }
        };
    }

    private static Vec3 towardCover(Source source) {
        CoverPosition cover = source.pawn().state().cover;
        return cover == null ? source.facing() : cover.towardWall();
    }

    private static Segment from(Vec3 start, Vec3 way) {
        return new Segment(start, start.plus(way));
    }
}
