package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/**
 * A posed rig in the world.
 *
 * @param transforms one for each bone, in the skeleton's order; their axes have length 1
 * @param scale multiplies every length that is given in a bone's space, such as a limb's
 */
public record PlacedBones(List<Transform> transforms, double scale) {

    /** Takes a point from a bone's space to the world. */
    public Vec3 point(int bone, Vec3 local) {
        return transforms.get(bone).point(local.times(scale));
    }
}
