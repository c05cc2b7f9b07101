package dev.tickscope.simulation.animation;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.animation.AnimationState.SideChange;
import tools.jackson.databind.JsonNode;

/** A state record's {@code pose}, and the asset that it refers to. */
public final class PoseRecords {
    private PoseRecords() {}

    /** Writes {@code pose} into the open record. */
    public static void write(RecordWriter out, Rig rig, AnimationState state, double scale) {
        Pose pose = PoseMixer.mix(state, scale);
        out.object("pose").put("rig", rig.name()).put("scale", pose.scale()).put("mirrored", pose.mirrored());
        out.list("clips");
        for (Pose.Playing clip : pose.clips()) {
            out.element().put("name", clip.name()).put("time", clip.time()).put("weight", clip.weight());
            if (clip.mirrored()) {
                out.put("mirrored", true);
            }
            out.close();
        }
        out.close().object("controllers");
        for (Pose.Control control : pose.controllers()) {
            out.object(control.name()).put("on", control.on()).put("weight", control.weight());
            out.put("yaw", control.yaw()).put("pitch", control.pitch()).close();
        }
        out.close();
        SideChange sideChange = state.sideChange();
        if (sideChange != null) {
            Transition transition = sideChange.transition();
            out.object("sideChange").put("to", pose.mirrored() ? "left" : "right");
            out.put("by", transition == Transition.BODY_STANCE ? "slot" : "blend");
            out.put("clip", transition.clip.recordedName)
                    .put("progress", sideChange.progress())
                    .close();
        }
        out.close();
    }

    /** Reads what {@link #write} wrote. */
    public static Pose read(JsonNode pose) {
        return new Pose(
                (float) pose.path("scale").asDouble(1),
                pose.path("mirrored").asBoolean(false),
                pose.path("clips").valueStream().map(PoseRecords::playing).toList(),
                pose.path("controllers")
                        .propertyStream()
                        .map(entry -> control(entry.getKey(), entry.getValue()))
                        .toList());
    }

    private static Pose.Playing playing(JsonNode clip) {
        return new Pose.Playing(
                clip.path("name").asString(""),
                (float) clip.path("time").asDouble(0),
                (float) clip.path("weight").asDouble(1),
                clip.path("mirrored").asBoolean(false));
    }

    private static Pose.Control control(String name, JsonNode control) {
        return new Pose.Control(
                name,
                control.path("on").asBoolean(true),
                (float) control.path("weight").asDouble(1),
                (float) control.path("yaw").asDouble(0),
                (float) control.path("pitch").asDouble(0));
    }
}
