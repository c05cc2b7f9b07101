package dev.tickscope.simulation.cover;

import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/**
 * An evenly spaced row of slots, from left to right for a pawn that looks at the wall. A distance "along" it counts
 * from the first slot.
 *
 * @param normal out of the wall
 * @param wallOffset from the slots to the wall
 * @param leftOpen whether there is a corner to lean or slip round at that end
 */
public record CoverLink(
        int index,
        String name,
        CoverType type,
        Vec3 normal,
        double wallOffset,
        List<CoverSlot> slots,
        boolean leftOpen,
        boolean rightOpen) {

    CoverLink numbered(int newIndex) {
        return new CoverLink(newIndex, name, type, normal, wallOffset, slots, leftOpen, rightOpen);
    }

    public Vec3 tangent() {
        return normal.times(-1).right();
    }

    public double length() {
        return along(slots.get(slots.size() - 1).feet());
    }

    public double spacing() {
        return slots.size() == 1 ? 0 : length() / (slots.size() - 1);
    }

    /** Below 0 or above the length for a point past an end. */
    public double along(Vec3 point) {
        return point.minus(slots.get(0).feet()).dot(tangent());
    }

    /** Negative behind the wall's face. */
    public double distanceFromWall(Vec3 point) {
        return point.minus(slots.get(0).feet()).dot(normal) + wallOffset;
    }

    public CoverPosition positionAt(double along) {
        int last = slots.size() - 1;
        double place = last == 0 ? 0 : Numbers.clamp(along / spacing(), 0, last);
        int left = Math.min((int) place, Math.max(0, last - 1));
        int right = Math.min(left + 1, last);
        double fraction = place - left;
        Vec3 location = slots.get(left).feet().lerp(slots.get(right).feet(), fraction);
        return new CoverPosition(index, left, right, fraction, location, normal, tangent());
    }

    public double distanceToEnd(Vec3 point, boolean left) {
        return Math.max(0, left ? along(point) : length() - along(point));
    }

    public boolean isOpen(boolean left) {
        return left ? leftOpen : rightOpen;
    }
}
