package dev.tickscope.simulation.animation;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.simulation.math.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.joml.Quaterniondc;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a rig as the session asset that the viewer plays. */
public final class RigJson {
    public static final String SUFFIX = ".rig.json";

    /** Five decimals move a fingertip by a hundredth of a millimetre, and halve the file. */
    private static final double PRECISION = 1e5;

    private RigJson() {}

    public static ObjectNode tree(Rig rig) {
        Skeleton skeleton = rig.skeleton();
        ObjectNode json = RecordJson.MAPPER.createObjectNode().put("format", 1);
        putTransform(json, LocalTransform.of(rig.toPawn()));
        json.put("mirrorAxis", name(rig.mirrorTable().axis()));
        json.put("flipAxis", name(rig.mirrorTable().flipAxis()));
        ArrayNode bones = json.putArray("bones");
        for (int bone = 0; bone < skeleton.bones().size(); bone++) {
            putBone(bones.addObject(), rig, bone);
        }
        ArrayNode limbs = json.putArray("limbs");
        rig.limbs().forEach(limb -> putLimb(limbs.addObject(), skeleton, limb));
        ObjectNode controllers = json.putObject("controllers");
        for (Rig.Controller controller : rig.controllers()) {
            ArrayNode names = controllers.putArray(controller.name());
            controller.bones().forEach(bone -> names.add(skeleton.name(bone)));
        }
        ObjectNode clips = json.putObject("clips");
        Map<List<SampledClip.Track>, String> firstWithTracks = new HashMap<>();
        for (SampledClip clip : rig.clips()) {
            putClip(
                    clips.putObject(clip.name()),
                    skeleton,
                    clip,
                    firstWithTracks.putIfAbsent(clip.tracks(), clip.name()));
        }
        return json;
    }

    private static void putBone(ObjectNode json, Rig rig, int index) {
        Skeleton.Bone bone = rig.skeleton().bones().get(index);
        json.put("name", bone.name());
        if (bone.parent() != Skeleton.NO_PARENT) {
            json.put("parent", rig.skeleton().name(bone.parent()));
        }
        putTransform(json, bone.bind());
        MirrorTable.Entry entry = rig.mirrorTable().entries().get(index);
        if (entry.source() != index) {
            json.put("source", rig.skeleton().name(entry.source()));
        }
        Axis flipAxis = entry.flipAxis();
        if (flipAxis != null) {
            json.put("flipAxis", name(flipAxis));
        }
    }

    private static void putLimb(ObjectNode json, Skeleton skeleton, Rig.Limb limb) {
        json.put("bone", skeleton.name(limb.bone())).put("radius", limb.radius());
        json.set("from", numbers(limb.from()));
        json.set("to", numbers(limb.to()));
        if (limb.gear()) {
            json.put("gear", true);
        }
    }

    /** @param like an earlier clip with the same tracks */
    private static void putClip(ObjectNode json, Skeleton skeleton, SampledClip clip, @Nullable String like) {
        json.put("duration", clip.duration());
        if (clip.overlay()) {
            json.put("overlay", true);
        }
        if (like != null) {
            json.put("like", like);
            return;
        }
        ObjectNode tracks = json.putObject("tracks");
        for (SampledClip.Track track : clip.tracks()) {
            ObjectNode channels = tracks.putObject(skeleton.name(track.bone()));
            channels.set("rotation", channel(track, frame -> numbers(frame.rotation())));
            channels.set("translation", channel(track, frame -> numbers(frame.translation())));
        }
    }

    /** A channel that never changes is written as one frame. */
    private static ArrayNode channel(SampledClip.Track track, Function<LocalTransform, ArrayNode> valueOf) {
        List<ArrayNode> frames = track.frames().stream().map(valueOf).toList();
        boolean constant = frames.stream().allMatch(frames.get(0)::equals);
        return RecordJson.MAPPER.createArrayNode().addAll(constant ? frames.subList(0, 1) : frames);
    }

    private static void putTransform(ObjectNode json, LocalTransform transform) {
        json.set("rotation", numbers(transform.rotation()));
        json.set("translation", numbers(transform.translation()));
    }

    private static ArrayNode numbers(Quaterniondc rotation) {
        return rounded(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    private static ArrayNode numbers(Vec3 vector) {
        return rounded(vector.x(), vector.y(), vector.z());
    }

    private static ArrayNode rounded(double... values) {
        ArrayNode array = RecordJson.MAPPER.createArrayNode();
        for (double value : values) {
            array.add((double) Math.round(value * PRECISION) / PRECISION);
        }
        return array;
    }

    private static String name(Axis axis) {
        return axis.name().toLowerCase(Locale.ROOT);
    }
}
