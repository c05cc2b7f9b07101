package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** Each bone's {@link LocalTransform}, changed in place, since every shot near a pawn blends a few of these. */
final class LocalPose {
    /** A quaternion, and then a translation. */
    private static final int STRIDE = 7;

    private final double[] cells;
    private final Quaterniond own = new Quaterniond();
    private final Quaterniond other = new Quaterniond();

    LocalPose(List<LocalTransform> bones) {
        cells = new double[bones.size() * STRIDE];
        set(bones);
    }

    void set(List<LocalTransform> bones) {
        for (int bone = 0; bone < bones.size(); bone++) {
            set(bone, bones.get(bone));
        }
    }

    void set(int bone, LocalTransform transform) {
        int at = bone * STRIDE;
        setRotation(at, transform.rotation());
        cells[at + 4] = transform.translation().x();
        cells[at + 5] = transform.translation().y();
        cells[at + 6] = transform.translation().z();
    }

    void blend(int bone, LocalTransform toward, double fraction) {
        Vec3 to = toward.translation();
        blend(bone, toward.rotation(), to.x(), to.y(), to.z(), fraction);
    }

    void blend(int bone, LocalPose toward, double fraction) {
        double[] to = toward.cells;
        int at = bone * STRIDE;
        blend(bone, toward.rotation(bone, other), to[at + 4], to[at + 5], to[at + 6], fraction);
    }

    /** Turns the short way. A normalised lerp needs no trigonometry, so it is the same on every JVM. */
    private void blend(int bone, Quaterniondc rotation, double x, double y, double z, double fraction) {
        int at = bone * STRIDE;
        setRotation(at, rotation(bone, own).nlerp(rotation, fraction));
        cells[at + 4] += (x - cells[at + 4]) * fraction;
        cells[at + 5] += (y - cells[at + 5]) * fraction;
        cells[at + 6] += (z - cells[at + 6]) * fraction;
    }

    private void setRotation(int at, Quaterniondc rotation) {
        cells[at] = rotation.x();
        cells[at + 1] = rotation.y();
        cells[at + 2] = rotation.z();
        cells[at + 3] = rotation.w();
    }

    Quaterniond rotation(int bone, Quaterniond into) {
        int at = bone * STRIDE;
        return into.set(cells[at], cells[at + 1], cells[at + 2], cells[at + 3]);
    }

    Vec3 translation(int bone) {
        int at = bone * STRIDE;
        return new Vec3(cells[at + 4], cells[at + 5], cells[at + 6]);
    }

    List<LocalTransform> toList() {
        return IntStream.range(0, cells.length / STRIDE)
                .mapToObj(bone -> new LocalTransform(rotation(bone, new Quaterniond()), translation(bone)))
                .toList();
    }
}
