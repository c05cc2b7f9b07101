package dev.tickscope.simulation.animation;

import java.util.List;

/** The controllers that the animator drives, with the mannequin's bones that each turns. */
enum BoneController {
    SPINE_AIM("SpineAim", 90, Joint.SPINE_01, Joint.SPINE_02, Joint.SPINE_03),
    HEAD_LOOK("HeadLook", 50, Joint.NECK, Joint.HEAD);

    final String recordedName;
    /** The most that it turns, in degrees of yaw or pitch. */
    final double reach;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Joint> joints;

    BoneController(String recordedName, double reach, Joint... joints) {
        this.recordedName = recordedName;
        this.reach = reach;
        this.joints = List.of(joints);
    }
}
