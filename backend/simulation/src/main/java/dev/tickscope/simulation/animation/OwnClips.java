package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills every clip that the animator plays from a few animations of a rig's own, for one that is no humanoid. */
public final class OwnClips {
    /** Of each animation. */
    public static final int STEPS = 24;

    /** The pawn stays where it is during these, so a run would be a treadmill. */
    private static final Set<Clip> ON_THE_SPOT =
            EnumSet.of(Clip.PICKUP, Clip.THROW, Clip.FACE_PUNCH, Clip.CHAINSAW, Clip.SAWN);

    /** What an animation is played for. */
    public enum Use {
        STAND,
        MOVE,
        RUN,
        DIE;

        /** The first animation whose name has a word for it. */
        public Optional<String> suggest(List<String> animations) {
            Stream<String> words = switch (this) {
                case STAND -> Stream.of("idle", "stand", "survey");
                case MOVE -> Stream.of("walk", "move", "run");
                case RUN -> Stream.of("run", "sprint", "gallop");
                case DIE -> Stream.of("death", "die");
            };
            return words.flatMap(word -> animations.stream()
                            .filter(name -> name.toLowerCase(Locale.ROOT).contains(word)))
                    .findFirst();
        }
    }

    private final Skeleton skeleton;
    private final Map<Use, List<SampledClip.Track>> tracks = new EnumMap<>(Use.class);

    /**
     * @param animations frames of bones in the pawn's frame; any use may be missing
     * @param halfWidth how far the rig reaches to its side, which it lies on if it has no animation to die with
     */
    public OwnClips(Skeleton skeleton, Map<Use, List<List<Transform>>> animations, double halfWidth) {
        this.skeleton = skeleton;
        List<Transform> standing = animations
                .getOrDefault(Use.STAND, List.of(skeleton.toRigSpace(skeleton.bindPose())))
                .get(0);
        List<List<Transform>> moving = animations.getOrDefault(Use.MOVE, List.of(standing));
        tracks.put(Use.STAND, tracksOf(List.of(standing)));
        tracks.put(Use.MOVE, tracksOf(inPlace(moving)));
        tracks.put(Use.RUN, tracksOf(inPlace(animations.getOrDefault(Use.RUN, moving))));
        tracks.put(Use.DIE, tracksOf(animations.getOrDefault(Use.DIE, toppling(standing, halfWidth))));
    }

    public List<SampledClip> clips() {
        return Stream.of(Clip.values()).map(this::clip).toList();
    }

    private SampledClip clip(Clip clip) {
        Optional<Use> use = switch (clip.kind) {
            case STILL -> Optional.of(clip == Clip.FACE_DOWN ? Use.DIE : Use.STAND);
            case LOOP -> Optional.of(clip == Clip.ROADIE_RUN ? Use.RUN : Use.MOVE);
            case ONCE -> Optional.of(clip == Clip.DIE ? Use.DIE : ON_THE_SPOT.contains(clip) ? Use.STAND : Use.RUN);
            case WHOLE_BODY, UPPER_BODY, ARMS, GESTURE -> Optional.empty();
        };
        List<SampledClip.Track> played =
                use.map(it -> Objects.requireNonNull(tracks.get(it))).orElse(List.of());
        return new SampledClip(
                clip.recordedName, clip.seconds, use.isEmpty(), clip == Clip.FACE_DOWN ? heldAtTheEnd(played) : played);
    }

    private static List<SampledClip.Track> heldAtTheEnd(List<SampledClip.Track> tracks) {
        return tracks.stream()
                .map(track -> new SampledClip.Track(
                        track.bone(), List.of(track.frames().get(track.frames().size() - 1))))
                .toList();
    }

    private List<SampledClip.Track> tracksOf(List<List<Transform>> frames) {
        List<List<LocalTransform>> local =
                frames.stream().map(skeleton::toLocal).toList();
        return IntStream.range(0, skeleton.bones().size())
                .mapToObj(bone -> SampledClip.Track.of(bone, local))
                .toList();
    }

    /** The pawn does the travelling, so a cycle that ends farther on than it began is held back. */
    private static List<List<Transform>> inPlace(List<List<Transform>> cycle) {
        int last = cycle.size() - 1;
        int tip = cycle.get(0).size() - 1;
        Vec3 back = cycle.get(0)
                .get(tip)
                .origin()
                .minus(cycle.get(last).get(tip).origin())
                .flat();
        List<List<Transform>> held = new ArrayList<>();
        for (int frame = 0; frame <= last; frame++) {
            held.add(moved(cycle.get(frame), Transform.IDENTITY.at(back.times((double) frame / Math.max(1, last)))));
        }
        return held;
    }

    private static List<List<Transform>> toppling(List<Transform> standing, double halfWidth) {
        return IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> Curves.ease(step, 0, STEPS))
                .mapToObj(done -> moved(standing, Transform.roll(90 * done).at(Vec3.UP.times(halfWidth * done))))
                .toList();
    }

    private static List<Transform> moved(List<Transform> bones, Transform by) {
        return bones.stream().map(bone -> bone.then(by)).toList();
    }
}
