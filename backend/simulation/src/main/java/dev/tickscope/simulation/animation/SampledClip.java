package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Numbers;
import java.util.List;

/**
 * A clip as evenly spaced frames, the first at time 0 and the last at {@code duration}.
 *
 * @param overlay whether it is laid over the blend of the other clips, and is no part of that blend
 */
public record SampledClip(String name, double duration, boolean overlay, List<Track> tracks) {

    /** One bone's frames. A single frame holds throughout. */
    public record Track(int bone, List<LocalTransform> frames) {
        static Track of(int bone, List<List<LocalTransform>> poses) {
            return new Track(bone, poses.stream().map(pose -> pose.get(bone)).toList());
        }

        void sample(double progress, LocalPose into) {
            double position = Numbers.clamp(progress, 0, 1) * (frames.size() - 1);
            int before = (int) position;
            into.set(bone, frames.get(before));
            if (position != before) {
                into.blend(bone, frames.get(before + 1), position - before);
            }
        }
    }
}
