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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns walls into links when a level is loaded: places slots, and finds open ends and mantle targets. */
public final class CoverSurvey {
    public static final Setting END_INSET = CENTIMETRES.setting(
            "cover.endInset", 34, "From a wall's end to its last slot. Too low, and pawns stick out.");
    public static final Setting WALL_OFFSET = CENTIMETRES.setting(
            "cover.wallOffset", 36, "From a slot to the wall. A wider pawn stands as near as it can.");
    static final Setting SLOT_SPACING =
            CENTIMETRES.setting("cover.slotSpacing", 175, "The most between two slots, and so between two claims.");
    static final Setting TARGET_REACH = CENTIMETRES.setting(
            "cover.mantleTargetReach",
            600,
            "How far behind mid cover its far side may lie for a slot to have a target.");
    public static final Setting MAX_HEIGHT = CENTIMETRES.setting(
            "cover.mantleMaxHeight",
            140,
            "Mid cover that is higher has no mantle target, and a found wall that is higher is standing cover.");

    /** Where a wall's face is measured. */
    public static final double KNEE_HEIGHT = 48;

    private static final double MIN_SPACING = 10;
    /** How far from a face a point counts as beside it, and not on it. */
    private static final double BESIDE = 2;
    /** Round an open end there is room for a head and shoulders, this far to the side and past the wall's face. */
    private static final double CORNER_ROOM = 20;
    /** A coping may reach this far past a wall's far face. */
    private static final double OVERHANG = 20;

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
        Vec3 slot = knee.plus(normal, tuning.get(WALL_OFFSET));
        Vec3 behind = knee.plus(normal, -tuning.get(TARGET_REACH));
        // A wall that leans, or has trim, begins a little behind its line.
        List<Hit> ahead = lineHits(knee.plus(normal, BESIDE / 2), knee.plus(normal, -tuning.get(WALL_OFFSET)));
        Vec3 inside = (ahead.isEmpty() ? knee : ahead.get(0).location()).plus(normal, -BESIDE / 2);
        Hit farFace = lastOpenFace(behind, inside, face -> !isUnderOneTop(face, normal));
        if (farFace == null) {
            return null;
        }
        double depth = knee.distance(farFace.location());
        // A planter is highest at its rim.
        for (Vec3 under : List.of(inside.lerp(farFace.location(), 0.5), inside)) {
            Hit top = lastOpenFace(overhead(under), under, face -> isInSight(face.raised(BESIDE), slot));
            if (top != null) {
                return new MantleTarget(depth, top.location().z() - foot.z());
            }
        }
        return null;
    }

    /** Whether the cover goes on at the same height on both sides of a face, as where two hollow meshes meet. */
    private boolean isUnderOneTop(Vec3 face, Vec3 normal) {
        Vec3 near = face.plus(normal, BESIDE / 2);
        Vec3 far = face.plus(normal, -OVERHANG);
        List<Hit> nearTops = lineHits(overhead(near), near);
        List<Hit> farTops = lineHits(overhead(far), far);
        return isHollow(near)
                && !nearTops.isEmpty()
                && !farTops.isEmpty()
                && Math.abs(nearTops.get(0).location().z()
                                - farTops.get(0).location().z())
                        < BESIDE;
    }

    private boolean isInSight(Vec3 point, Vec3 slot) {
        return lineHits(slot.withZ(point.z()), point).isEmpty();
    }

    private Vec3 overhead(Vec3 knee) {
        return knee.raised(tuning.get(MAX_HEIGHT) + BESIDE - KNEE_HEIGHT);
    }

    /**
     * The last face that a line meets with open air before it. Earlier ones belong to what stands behind or above the
     * cover, and those with no air before them are seams inside it. A mesh is hollow, so its seams need a further test.
     */
    private @Nullable Hit lastOpenFace(Vec3 from, Vec3 to, Predicate<Vec3> isOutside) {
        List<Hit> hits = lineHits(from, to);
        for (int i = hits.size() - 1; i >= 0; i--) {
            Hit hit = hits.get(i);
            Vec3 before = hit.location().plus(from.minus(to).unit(), BESIDE);
            if (!hit.startedInside() && isHollow(before) && isOutside.test(hit.location())) {
                return hit;
            }
        }
        return null;
    }

    private boolean isHollow(Vec3 point) {
        return tracer.overlaps("cover.survey", Shape.LINE, point, LEVEL | ACTORS)
                .isEmpty();
    }

    private List<Hit> lineHits(Vec3 from, Vec3 to) {
        return tracer.multi("cover.survey", Shape.LINE, from, to, LEVEL | ACTORS);
    }
}
