package dev.tickscope.simulation.animation;

import dev.tickscope.recording.InvalidInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A tree of named bones, each listed after its parent. A pose of it is a list with one transform a bone. */
public final class Skeleton {
    public static final int NO_PARENT = -1;

    /** @param bind where the bone rests, relative to its parent */
    public record Bone(String name, int parent, LocalTransform bind) {}

    private final List<Bone> bones;
    private final List<LocalTransform> bindPose;
    private final Map<String, Integer> indexByName = new HashMap<>();

    public Skeleton(List<Bone> bones) {
        this.bones = List.copyOf(bones);
        this.bindPose = bones.stream().map(Bone::bind).toList();
        for (int index = 0; index < bones.size(); index++) {
            Bone bone = bones.get(index);
            if (bone.parent() < NO_PARENT || bone.parent() >= index) {
                throw new InvalidInputException("bone '" + bone.name() + "' must come after its parent");
            }
            if (indexByName.put(bone.name(), index) != null) {
                throw new InvalidInputException("two bones are named '" + bone.name() + "'");
            }
        }
    }

    public List<Bone> bones() {
        return bones;
    }

    public String name(int bone) {
        return bones.get(bone).name();
    }

    public List<String> names() {
        return bones.stream().map(Bone::name).toList();
    }

    /** @throws InvalidInputException listing the bones that there are */
    public int indexOf(String name) {
        Integer index = indexByName.get(name);
        if (index == null) {
            throw new InvalidInputException("the rig has no bone '" + name + "'; it has " + String.join(", ", names()));
        }
        return index;
    }

    public List<LocalTransform> bindPose() {
        return bindPose;
    }

    public List<Transform> toRigSpace(List<LocalTransform> local) {
        List<Transform> pose = new ArrayList<>(bones.size());
        for (int index = 0; index < bones.size(); index++) {
            int parent = bones.get(index).parent();
            Transform own = local.get(index).matrix();
            pose.add(parent == NO_PARENT ? own : own.then(pose.get(parent)));
        }
        return pose;
    }

    public List<LocalTransform> toLocal(List<Transform> inRigSpace) {
        List<LocalTransform> pose = new ArrayList<>(bones.size());
        for (int index = 0; index < bones.size(); index++) {
            int parent = bones.get(index).parent();
            Transform own = inRigSpace.get(index);
            pose.add(LocalTransform.of(
                    parent == NO_PARENT ? own : own.then(inRigSpace.get(parent).inverse())));
        }
        return pose;
    }

    /** A bone and all that hang from it. */
    public BitSet within(int ancestor) {
        BitSet within = new BitSet();
        within.set(ancestor);
        for (int bone = ancestor + 1; bone < bones.size(); bone++) {
            int parent = bones.get(bone).parent();
            within.set(bone, parent != NO_PARENT && within.get(parent));
        }
        return within;
    }

    /** Whether {@code bone} is {@code ancestor} or hangs from it. */
    public boolean isWithin(int bone, int ancestor) {
        int current = bone;
        while (current > ancestor) {
            current = bones.get(current).parent();
        }
        return current == ancestor;
    }
}
