package dev.tickscope.simulation.world;

/**
 * A pawn's gameplay state. Only the server changes it, and clients are told.
 *
 * @param endurance the damage that it takes to finish a pawn that has no health left
 */
public record Vitals(double health, double endurance, boolean destroyed) {}
