package dev.tickscope.simulation.animation;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;

/**
 * Retargets the mannequin's clips onto another skeleton, whose bones all rest with the axes of the pawn's frame. Each
 * bone turns as its counterpart does, once its limb has been brought from a T or an A to hang straight down.
 */
public final class Humanoid {
    private static final List<List<Joint>> LIMBS = List.of(
            List.of(Joint.UPPER_ARM_R, Joint.FOREARM_R, Joint.HAND_R),
            List.of(Joint.UPPER_ARM_L, Joint.FOREARM_L, Joint.HAND_L),
            List.of(Joint.THIGH_R, Joint.CALF_R, Joint.FOOT_R),
            List.of(Joint.THIGH_L, Joint.CALF_L, Joint.FOOT_L));
    private static final List<Joint> NEEDED = Stream.concat(
                    Stream.of(Joint.PELVIS, Joint.HEAD), LIMBS.stream().flatMap(List::stream))
            .toList();
    private static final List<Joint> SPINE = BoneController.SPINE_AIM.joints;

    /** The mannequin's bones that a rig may have counterparts of. The spine is what lies between pelvis and arms. */
    public static final List<String> ROLES = Stream.concat(NEEDED.stream(), Stream.of(Joint.NECK, Joint.WEAPON))
            .map(joint -> joint.boneName)
            .toList();

    /** @param straighten from how the bone rests to how its counterpart does */
    private record Follower(Joint joint, Transform straighten) {}

    private final Skeleton skeleton;
    private final List<Transform> rest;
    private final Map<Joint, Integer> bones = new EnumMap<>(Joint.class);
    private final List<Integer> spine;
    private final Map<Integer, Follower> followers = new TreeMap<>();

    /** @param roles the skeleton's bones, by role */
    public Humanoid(Skeleton skeleton, Map<String, String> roles) {
        if (!missing(roles).isEmpty()) {
            throw new InvalidInputException("no bone was found for " + String.join(", ", missing(roles))
                    + "; name them under 'humanoid'. The rig has " + String.join(", ", skeleton.names()));
        }
        this.skeleton = skeleton;
        this.rest = skeleton.toRigSpace(skeleton.bindPose());
        for (Joint joint : Joint.values()) {
            String name = roles.get(joint.boneName);
            if (name != null && joint != Joint.WEAPON) {
                bones.put(joint, skeleton.indexOf(name));
            }
        }
        this.spine = findSpine();
        IntStream.range(0, rest.size())
                .filter(bone -> skeleton.bones().get(bone).parent() == Skeleton.NO_PARENT)
                .forEach(root -> followers.put(root, new Follower(Joint.PELVIS, Transform.IDENTITY)));
        for (int link = 0; link < spine.size(); link++) {
            Joint joint = SPINE.get(((link + 1) * SPINE.size() - 1) / spine.size());
            followers.put(spine.get(link), new Follower(joint, Transform.IDENTITY));
        }
        bones.forEach((joint, bone) -> followers.put(bone, new Follower(joint, Transform.IDENTITY)));
        LIMBS.forEach(this::straighten);
    }

    /** Whether it has all the bones of one, and stands on two legs: an animal may have the same names. */
    public static boolean fits(Skeleton skeleton, Map<String, String> roles) {
        if (!missing(roles).isEmpty()) {
            return false;
        }
        Humanoid humanoid = new Humanoid(skeleton, roles);
        Vec3 trunk = humanoid.restOf(Joint.HEAD).minus(humanoid.restOf(Joint.PELVIS));
        return trunk.z() > trunk.flat().length();
    }

    private static List<String> missing(Map<String, String> roles) {
        return NEEDED.stream()
                .map(joint -> joint.boneName)
                .filter(role -> !roles.containsKey(role))
                .toList();
    }

    public List<SampledClip> clips() {
        return Mannequin.rig().clips().stream().map(this::retarget).toList();
    }

    public List<Rig.Controller> controllers() {
        List<Integer> neck = BoneController.HEAD_LOOK.joints.stream()
                .filter(bones::containsKey)
                .map(this::boneOf)
                .toList();
        return List.of(
                new Rig.Controller(
                        BoneController.SPINE_AIM.recordedName, spine.isEmpty() ? List.of(boneOf(Joint.PELVIS)) : spine),
                new Rig.Controller(BoneController.HEAD_LOOK.recordedName, neck));
    }

    /** The bones that carry both arms and neither leg. */
    private List<Integer> findSpine() {
        return IntStream.range(0, rest.size())
                .filter(bone -> skeleton.isWithin(boneOf(Joint.UPPER_ARM_R), bone)
                        && skeleton.isWithin(boneOf(Joint.UPPER_ARM_L), bone)
                        && !skeleton.isWithin(boneOf(Joint.THIGH_R), bone)
                        && !bones.containsValue(bone))
                .boxed()
                .toList();
    }

    /** A hand goes with its forearm. A foot already rests flat. */
    private void straighten(List<Joint> limb) {
        for (int link = 0; link < limb.size(); link++) {
            Joint joint = limb.get(link);
            int upper = Math.min(link, 1);
            Vec3 along = restOf(limb.get(upper + 1)).minus(restOf(limb.get(upper)));
            if (joint != Joint.FOOT_R && joint != Joint.FOOT_L && !along.isZero()) {
                Quaterniond down = new Quaterniond().rotationTo(along.x(), along.y(), along.z(), 0, 0, -1);
                followers.put(boneOf(joint), new Follower(joint, Transform.of(down, Vec3.ZERO)));
            }
        }
    }

    private SampledClip retarget(SampledClip clip) {
        int count = clip.tracks().get(0).frames().size();
        List<List<LocalTransform>> frames = IntStream.range(0, count)
                .mapToObj(index -> retarget(MannequinSkeleton.placed(frameOf(clip, index))))
                .toList();
        List<Integer> played =
                clip.tracks().stream().map(SampledClip.Track::bone).toList();
        List<SampledClip.Track> tracks = followers.entrySet().stream()
                .filter(follower -> played.contains(MannequinSkeleton.index(follower.getValue().joint)))
                .map(follower -> SampledClip.Track.of(follower.getKey(), frames))
                .toList();
        return new SampledClip(clip.name(), clip.duration(), clip.overlay(), tracks);
    }

    private static List<LocalTransform> frameOf(SampledClip clip, int index) {
        List<LocalTransform> frame = new ArrayList<>(MannequinSkeleton.SKELETON.bindPose());
        clip.tracks().forEach(track -> frame.set(track.bone(), track.frames().get(index)));
        return frame;
    }

    private List<LocalTransform> retarget(Map<Joint, Transform> mannequin) {
        Transform hips = Objects.requireNonNull(mannequin.get(Joint.PELVIS));
        double size = restOf(Joint.THIGH_R).z() / Joint.THIGH_R.rest().z();
        Vec3 shift = hips.origin().minus(Joint.PELVIS.rest()).times(size);
        // Some rigs hang the legs or the spine beside the pelvis, so it is the roots that move.
        Transform body = hips.at(restOf(Joint.PELVIS).plus(shift).minus(hips.direction(restOf(Joint.PELVIS))));
        List<Transform> posed = new ArrayList<>(rest.size());
        for (int index = 0; index < rest.size(); index++) {
            Skeleton.Bone bone = skeleton.bones().get(index);
            Transform carried =
                    bone.bind().matrix().then(bone.parent() == Skeleton.NO_PARENT ? body : posed.get(bone.parent()));
            Follower follower = followers.get(index);
            posed.add(
                    follower == null
                            ? carried
                            : follower.straighten
                                    .then(Objects.requireNonNull(mannequin.get(follower.joint)))
                                    .at(carried.origin()));
        }
        return skeleton.toLocal(posed);
    }

    private int boneOf(Joint joint) {
        return Objects.requireNonNull(bones.get(joint));
    }

    private Vec3 restOf(Joint joint) {
        return rest.get(boneOf(joint)).origin();
    }
}
