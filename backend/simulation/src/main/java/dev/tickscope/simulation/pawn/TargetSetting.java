package dev.tickscope.simulation.pawn;

import java.util.List;

/** One try of the soft-target search: a cylinder round the attacker's feet, a cone in it, and what to look for. */
public record TargetSetting(
        boolean enabled, double distance, double halfHeight, double halfAngle, List<String> channels) {}
