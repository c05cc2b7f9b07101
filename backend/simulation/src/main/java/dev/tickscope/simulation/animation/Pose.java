package dev.tickscope.simulation.animation;

import java.util.List;

/** What to play on a rig. Its numbers are 32-bit, so a recorded pose gives the very bodies that were shot at. */
public record Pose(float scale, boolean mirrored, List<Playing> clips, List<Control> controllers) {

    /**
     * @param time in seconds
     * @param mirrored whether this clip alone is mirrored before the blend, which undoes the mirroring of the whole
     */
    public record Playing(String name, float time, float weight, boolean mirrored) {}

    /** A bone controller's input, in degrees in the pawn's frame. One that is switched off fades to weight 0. */
    public record Control(String name, boolean on, float weight, float yaw, float pitch) {}
}
