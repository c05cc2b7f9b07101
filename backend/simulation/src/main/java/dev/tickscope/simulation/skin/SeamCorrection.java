package dev.tickscope.simulation.skin;

import java.util.List;

/** The vertices that a user has added to and removed from the seam between a bone and its parent, in one LOD. */
public record SeamCorrection(String bone, int lod, List<Integer> add, List<Integer> remove) {}
