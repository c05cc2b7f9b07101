package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import java.util.EnumMap;
import java.util.Map;

/** The mannequin's pose as an animator would set it: by a few handles, with the limbs left to follow. Immutable. */
final class Posture {
    /** Places are x forward, y right and z up. Turns are yaw to the right, pitch upward and roll to the right. */
    enum Handle {
        HIPS,
        HIPS_TURN,
        /** Relative to the hips, and shared among the spine's bones. */
        SPINE_TURN,
        HEAD_TURN,
        /** From the chest to the rifle's grip. */
        RIFLE,
        RIFLE_TURN,
        /** Where a hand holds the rifle, in the rifle's frame. */
        RIGHT_GRIP,
        LEFT_GRIP,
        /** Where the left hand goes when it lets go. */
        REACH,
        /** Its x is how far the left hand has let go, 0 to 1. */
        LETTING_GO,
        RIGHT_ANKLE,
        LEFT_ANKLE,
        RIGHT_FOOT_TURN,
        LEFT_FOOT_TURN,
        /** Turns all of the above about the point on the floor below the hips. */
        FIGURE_TURN,
        FIGURE_SHIFT
    }

    static final Posture BLANK = new Posture(new EnumMap<>(Handle.class));

    private final Map<Handle, Vec3> values;

    private Posture(Map<Handle, Vec3> values) {
        this.values = values;
    }

    Vec3 get(Handle handle) {
        return values.getOrDefault(handle, Vec3.ZERO);
    }

    Posture with(Handle handle, double x, double y, double z) {
        return with(handle, new Vec3(x, y, z));
    }

    Posture plus(Handle handle, Vec3 change) {
        return with(handle, get(handle).plus(change));
    }

    Posture reaching(double x, double y, double z) {
        return with(Handle.REACH, x, y, z).with(Handle.LETTING_GO, 1, 0, 0);
    }

    Posture lerp(Posture other, double fraction) {
        Map<Handle, Vec3> between = new EnumMap<>(Handle.class);
        for (Handle handle : Handle.values()) {
            between.put(handle, get(handle).lerp(other.get(handle), fraction));
        }
        return new Posture(between);
    }

    private Posture with(Handle handle, Vec3 value) {
        Map<Handle, Vec3> changed = new EnumMap<>(Handle.class);
        changed.putAll(values);
        changed.put(handle, value);
        return new Posture(changed);
    }
}
