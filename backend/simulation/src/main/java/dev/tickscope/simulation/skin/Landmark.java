package dev.tickscope.simulation.skin;

/** The bones that effects ask for by role, whatever a rig calls them. */
public enum Landmark {
    HEAD,
    NECK,
    PELVIS,
    LEFT_FOOT,
    RIGHT_FOOT,
    WEAPON
}
