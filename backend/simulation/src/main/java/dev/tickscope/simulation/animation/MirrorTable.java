package dev.tickscope.simulation.animation;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a rig's poses are mirrored.
 *
 * @param axis the rig's own axis that points sideways
 * @param flipAxis for the bones that name none
 * @param entries one for each bone, in the skeleton's order
 */
public record MirrorTable(Axis axis, Axis flipAxis, List<Entry> entries) {
    public static final Axis DEFAULT_AXIS = Axis.X;
    public static final Axis DEFAULT_FLIP_AXIS = Axis.Z;

    /** @param source the bone whose mirrored transform this one receives */
    public record Entry(int source, @Nullable Axis flipAxis) {}

    public MirrorTable {
        entries = List.copyOf(entries);
    }

    /** Mirrors a pose that is given in rig space. */
    public List<Transform> mirror(List<Transform> pose) {
        // Reading from one list and writing to another swaps each pair exactly once.
        return IntStream.range(0, entries.size())
                .mapToObj(bone -> mirrored(bone, pose::get))
                .toList();
    }

    Transform mirrored(int bone, IntFunction<Transform> pose) {
        Entry entry = entries.get(bone);
        Axis flip = entry.flipAxis();
        return pose.apply(entry.source()).mirrored(axis, flip == null ? flipAxis : flip);
    }

    /** Mirrors a pose whose bones are given relative to their parents. */
    List<LocalTransform> mirror(Skeleton skeleton, List<LocalTransform> pose) {
        return skeleton.toLocal(mirror(skeleton.toRigSpace(pose)));
    }

    /** Mirrors root motion that is given in the pawn's frame. */
    public Vec3 mirrorMotion(Vec3 motion, Transform rigToPawn) {
        Transform root = Transform.IDENTITY.at(rigToPawn.inverse().direction(motion));
        return Vec3.ZERO.plus(rigToPawn.direction(root.mirrored(axis, flipAxis).origin()));
    }

    void requirePairs(Skeleton skeleton) {
        for (int bone = 0; bone < entries.size(); bone++) {
            int source = entries.get(bone).source();
            int back = entries.get(source).source();
            if (back != bone) {
                throw new InvalidInputException("mirror table: the source of '%s' is '%s', whose source is '%s'"
                                .formatted(skeleton.name(bone), skeleton.name(source), skeleton.name(back))
                        + "; the two bones of a pair must name each other");
            }
        }
    }
}
