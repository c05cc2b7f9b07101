package dev.tickscope.simulation.cover.find;

/** The pawn that found cover must suit. */
public record Walker(double radius, double halfHeight, double walkableNormalZ) {}
