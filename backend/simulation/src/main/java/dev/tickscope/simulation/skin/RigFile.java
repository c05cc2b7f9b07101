package dev.tickscope.simulation.skin;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.animation.Axis;
import dev.tickscope.simulation.animation.Humanoid;
import dev.tickscope.simulation.animation.LocalTransform;
import dev.tickscope.simulation.animation.Mannequin;
import dev.tickscope.simulation.animation.MirrorTable;
import dev.tickscope.simulation.animation.OwnClips;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.animation.RigJson;
import dev.tickscope.simulation.animation.SampledClip;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.level.SkinnedFile;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;

/** A user's glTF rig, stood on the floor of the pawn's frame and ready to be prepared. */
public final class RigFile {
    private static final double MIN_SIZE = 5;
    private static final double MAX_SIZE = 10_000;
    private static final List<Paint> PAINTS = List.of(Paint.ARMOR, Paint.SUIT, Paint.METAL);

    /**
     * @param forward a unit axis of the file, as is {@code up}
     * @param scale centimetres to the file's unit; without it, the rig is made as tall as its pawn
     */
    public record Placing(String file, Vec3 forward, Vec3 up, OptionalDouble scale) {}

    /**
     * All of these are names that the file has.
     *
     * @param mirror each bone of a pair, with the other
     * @param roles the bones that stand for the mannequin's, by the mannequin's names
     * @param animations for a rig that is no humanoid
     */
    public record Choices(
            List<String> breakable,
            Map<String, String> mirror,
            Map<String, String> roles,
            boolean humanoid,
            Map<OwnClips.Use, String> animations,
            boolean soft) {}

    private final Placing placing;
    private final SkinnedFile file;
    private final List<SkinnedFile.Joint> joints;
    private final FileAxes axes;
    private final List<SkinVertex> corners;
    private final Skeleton skeleton;
    /** From the origin to the farthest vertex. */
    private final double size;

    public RigFile(byte[] bytes, Placing placing) {
        this.placing = placing;
        file = new SkinnedFile(bytes);
        joints = file.joints();
        List<SkinnedFile.Vertex> inFile = file.corners();
        axes = stand(inFile, placing);
        corners = placed(inFile, axes);
        size = corners.stream().mapToDouble(it -> it.position().length()).max().orElseThrow();
        if (size < MIN_SIZE || size > MAX_SIZE || Double.isNaN(size)) {
            String found = Double.isFinite(size) ? "reaches " + Numbers.text(size) + " cm" : "has no height";
            throw new InvalidInputException("it %s, and a rig must reach %s to %s cm; check 'scale' and 'up'"
                    .formatted(found, Numbers.text(MIN_SIZE), Numbers.text(MAX_SIZE)));
        }
        skeleton = new Skeleton(joints.stream().map(this::bone).toList());
    }

    public Skeleton skeleton() {
        return skeleton;
    }

    public List<String> animations() {
        return file.animations();
    }

    /** @param name what the names of its session assets begin with */
    public PawnRig prepare(String name, Choices choices) {
        GoreMesh mesh = Pieces.cut(corners, size, choices.soft);
        Set<Integer> kept = new HashSet<>();
        choices.breakable.forEach(bone -> kept.add(skeleton.indexOf(bone)));
        choices.roles.values().forEach(bone -> kept.add(skeleton.indexOf(bone)));
        Humanoid humanoid = choices.humanoid ? new Humanoid(skeleton, choices.roles) : null;
        Rig rig = new Rig(
                name + RigJson.SUFFIX,
                skeleton,
                Transform.IDENTITY,
                mirrorTable(choices.mirror),
                SkinCapsules.fit(skeleton, mesh.lods().get(0), kept, size),
                humanoid == null ? List.of() : humanoid.controllers(),
                humanoid == null ? ownClips(choices.animations) : humanoid.clips());
        Map<Landmark, String> landmarks = Landmark.among(choices.roles);
        boolean fillsCapsule = placing.scale.isEmpty();
        return new PawnRig(
                new PawnRig.Model(placing.file, rig, mesh, choices.breakable, landmarks, fillsCapsule), List.of());
    }

    private static FileAxes stand(List<SkinnedFile.Vertex> vertices, Placing placing) {
        DoubleSummaryStatistics heights = vertices.stream()
                .mapToDouble(vertex -> vertex.position().dot(placing.up))
                .summaryStatistics();
        double scale = placing.scale.orElse(Mannequin.HEIGHT / (heights.getMax() - heights.getMin()));
        return new FileAxes(placing.forward, placing.up, scale, heights.getMin());
    }

    /** The change of hand mirrors each triangle, so swapping two corners keeps its front outward. */
    private static List<SkinVertex> placed(List<SkinnedFile.Vertex> inFile, FileAxes axes) {
        IdentityHashMap<SkinnedFile.Vertex, SkinVertex> known = new IdentityHashMap<>();
        List<SkinVertex> corners = new ArrayList<>(inFile.size());
        for (int corner = 0; corner < inFile.size(); corner++) {
            corners.add(known.computeIfAbsent(
                    inFile.get(corner - corner % 3 + (3 - corner % 3) % 3),
                    vertex -> new SkinVertex(
                            axes.point(vertex.position()),
                            Blend.of(vertex.weights()),
                            vertex.hardJoint(),
                            PAINTS.get(vertex.material() % PAINTS.size()))));
        }
        return corners;
    }

    private Skeleton.Bone bone(SkinnedFile.Joint joint) {
        boolean isRoot = joint.parent() == SkinnedFile.NO_JOINT;
        Vec3 offset = originOf(joint).minus(isRoot ? Vec3.ZERO : originOf(joints.get(joint.parent())));
        return new Skeleton.Bone(
                joint.name(),
                isRoot ? Skeleton.NO_PARENT : joint.parent(),
                new LocalTransform(new Quaterniond(), offset));
    }

    private Vec3 originOf(SkinnedFile.Joint joint) {
        return axes.bone(joint.rest(), joint.rest()).origin();
    }

    /** Every bone rests with its Y to the right, so all flip that axis, whatever axes the file's joints have. */
    private MirrorTable mirrorTable(Map<String, String> pairs) {
        return new MirrorTable(
                Axis.Y,
                Axis.Y,
                skeleton.names().stream()
                        .map(bone -> new MirrorTable.Entry(skeleton.indexOf(pairs.getOrDefault(bone, bone)), null))
                        .toList());
    }

    private List<SampledClip> ownClips(Map<OwnClips.Use, String> names) {
        Map<OwnClips.Use, List<List<Transform>>> animations = new EnumMap<>(OwnClips.Use.class);
        names.forEach((use, name) -> animations.put(
                use, file.frames(name, OwnClips.STEPS).stream().map(this::posed).toList()));
        double halfWidth =
                corners.stream().mapToDouble(it -> it.position().y()).max().orElseThrow();
        return new OwnClips(skeleton, animations, halfWidth).clips();
    }

    private List<Transform> posed(List<Matrix4dc> frame) {
        return IntStream.range(0, frame.size())
                .mapToObj(bone -> axes.bone(joints.get(bone).rest(), frame.get(bone)))
                .toList();
    }
}
