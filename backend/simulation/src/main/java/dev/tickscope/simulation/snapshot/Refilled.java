package dev.tickscope.simulation.snapshot;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a large field that only remembers recent ticks or answers. Snapshots leave it out, so a run that starts from
 * one must find those elsewhere. A match that takes over from another gets the very same object.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Refilled {}
