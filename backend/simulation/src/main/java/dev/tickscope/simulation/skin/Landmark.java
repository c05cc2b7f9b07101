package dev.tickscope.simulation.skin;

import java.util.EnumMap;
import java.util.Map;

/** The bones that effects ask for by role, whatever a rig calls them. */
public enum Landmark {
    HEAD("Head"),
    NECK("Neck"),
    PELVIS("Pelvis"),
    LEFT_FOOT("Foot_L"),
    RIGHT_FOOT("Foot_R"),
    WEAPON("Weapon");

    private final String mannequinBone;

    Landmark(String mannequinBone) {
        this.mannequinBone = mannequinBone;
    }

    /** @param roles a rig's bones, by the name of the mannequin's bone that each stands for */
    static Map<Landmark, String> among(Map<String, String> roles) {
        Map<Landmark, String> landmarks = new EnumMap<>(Landmark.class);
        for (Landmark landmark : values()) {
            String bone = roles.get(landmark.mannequinBone);
            if (bone != null) {
                landmarks.put(landmark, bone);
            }
        }
        return landmarks;
    }
}
