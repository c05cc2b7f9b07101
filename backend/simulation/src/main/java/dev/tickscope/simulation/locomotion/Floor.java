package dev.tickscope.simulation.locomotion;

import dev.tickscope.simulation.math.Vec3;

/** Where a capsule's centre rests, and the height of the surface that carries it. */
record Floor(Vec3 centre, double height) {}
