package dev.tickscope.simulation.world;

/** A pawn's gameplay state. Only the server changes it, and clients are told. */
public record Vitals(double health, int ammo, boolean destroyed) {}
