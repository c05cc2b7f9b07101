package dev.tickscope.simulation.cover;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.cover.CoverSlot.MantleTarget;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns walls into links when a level is loaded: places slots, and finds open ends and mantle targets. */
public final class CoverSurvey {
    public static final Setting END_INSET = CENTIMETRES.setting(
            "cover.endInset", 34, "From a wall's end to its last slot. Too low, and pawns stick out.");
    static final Setting WALL_OFFSET = CENTIMETRES.setting(
            "cover.wallOffset", 36, "From a slot to the wall. A wider pawn stands as near as it can.");
    static final Setting SLOT_SPACING =
            CENTIMETRES.setting("cover.slotSpacing", 175, "The most between two slots, and so between two claims.");
    static final Setting TARGET_REACH = CENTIMETRES.setting(
            "cover.mantleTargetReach",
            600,
            "How far behind mid cover its far side may lie for a slot to have a target.");
    static final Setting MAX_HEIGHT =
            CENTIMETRES.setting("cover.mantleMaxHeight", 140, "Mid cover that is higher has no mantle target.");

    private static final double MIN_SPACING = 10;
    private static final double KNEE_HEIGHT = 48;
    /** How far from a face a point counts as beside it, and not on it. */
    private static final double BESIDE = 2;
    /** Round an open end there is room for a head and shoulders, this far to the side and past the wall's face. */
    private static final double CORNER_ROOM = 20;

    private final Tracer tracer;
    private final Tuning tuning;

    /** @param tracer asks a world of the level and its fixed props */
    public CoverSurvey(Tracer tracer, Tuning tuning) {
        this.tracer = tracer;
        this.tuning = tuning;
    }

    public CoverMap map(List<CoverWall> walls) {
        List<CoverLink> links = new ArrayList<>();
        for (CoverWall wall : walls) {
            links.add(link(links.size(), wall));
        }
        return new CoverMap(List.copyOf(links));
    }

    private CoverLink link(int index, CoverWall wall) {
        boolean leftFirst =
                wall.to().minus(wall.from()).dot(Vec3.ofYaw(wall.facing()).right()) > 0;
        Vec3 left = leftFirst ? wall.from() : wall.to();
        Vec3 right = leftFirst ? wall.to() : wall.from();
        // The wall's own line is exact; a typed facing only has to pick the side.
        Vec3 tangent = right.minus(left).flat().unit();
        Vec3 normal = tangent.right();
        double width = right.minus(left).flat().length();
        double length = Math.max(0, width - 2 * tuning.get(END_INSET));
        int gaps = (int) Math.ceil(length / Math.max(MIN_SPACING, tuning.get(SLOT_SPACING)));
        List<CoverSlot> slots = new ArrayList<>();
        for (int slot = 0; slot <= gaps; slot++) {
            double along = (width - length) / 2 + (gaps == 0 ? 0 : length * slot / gaps);
            Vec3 foot = left.lerp(right, along / width);
            MantleTarget target = wall.type() == CoverType.MID ? mantleTarget(foot, normal) : null;
            slots.add(new CoverSlot(wall.name() + "#" + slot, foot.plus(normal, tuning.get(WALL_OFFSET)), target));
        }
        return new CoverLink(
                index,
                wall.name(),
                wall.type(),
                normal,
                tuning.get(WALL_OFFSET),
                List.copyOf(slots),
                isOpen(left, tangent.times(-1), normal),
                isOpen(right, tangent, normal));
    }

    private boolean isOpen(Vec3 end, Vec3 outward, Vec3 normal) {
        Vec3 behind = end.plus(normal, tuning.get(WALL_OFFSET)).raised(KNEE_HEIGHT);
        Vec3 beside = behind.plus(outward, CORNER_ROOM);
        Vec3 past = beside.plus(normal, -tuning.get(WALL_OFFSET) - CORNER_ROOM);
        return lineHits(behind.plus(outward, -BESIDE), beside).isEmpty()
                && lineHits(beside, past).isEmpty();
    }

    private @Nullable MantleTarget mantleTarget(Vec3 foot, Vec3 normal) {
        Vec3 knee = foot.raised(KNEE_HEIGHT);
        Hit farFace = lastOpenFace(knee.plus(normal, -tuning.get(TARGET_REACH)), knee.plus(normal, -BESIDE / 2));
        if (farFace == null) {
            return null;
        }
        double depth = knee.distance(farFace.location());
        Vec3 middle = knee.plus(normal, -depth / 2);
        Hit top = lastOpenFace(middle.withZ(foot.z() + tuning.get(MAX_HEIGHT) + BESIDE), middle);
        return top == null ? null : new MantleTarget(depth, top.location().z() - foot.z());
    }

    /**
     * The last face that a line meets with open air before it. Earlier ones belong to what stands behind or above the
     * cover, and those with no air before them are seams inside it.
     */
    private @Nullable Hit lastOpenFace(Vec3 from, Vec3 to) {
        List<Hit> hits = lineHits(from, to);
        for (int i = hits.size() - 1; i >= 0; i--) {
            Hit hit = hits.get(i);
            Vec3 before = hit.location().plus(from.minus(to).unit(), BESIDE);
            if (!hit.startedInside()
                    && tracer.overlaps("cover.survey", Shape.LINE, before, LEVEL | ACTORS)
                            .isEmpty()) {
                return hit;
            }
        }
        return null;
    }

    private List<Hit> lineHits(Vec3 from, Vec3 to) {
        return tracer.multi("cover.survey", Shape.LINE, from, to, LEVEL | ACTORS);
    }
}
