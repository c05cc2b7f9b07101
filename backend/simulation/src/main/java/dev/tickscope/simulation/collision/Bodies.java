package dev.tickscope.simulation.collision;

import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;

/** Works out an actor's bodies on demand. It is serializable so that a snapshot can hold a lambda of this type. */
public interface Bodies extends Supplier<List<Body>>, Serializable {}
