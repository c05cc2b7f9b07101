package dev.tickscope.simulation.level;

/** The axis that points up in a mesh file. */
public enum UpAxis {
    /** A file's (x, y, z) becomes (x, z, y). */
    Y,
    Z
}
