package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * One contact of a check.
 *
 * @param time 0 to 1 along the segment
 * @param location the shape's centre at exact contact, with no skin
 * @param point where it touches, and the lowest such point where there are many; for a start inside,
 *     where it would touch once pushed out
 * @param normal a unit vector from the solid toward the shape
 * @param actor {@link #WORLD} for the level
 * @param component the name of the level part or of the collider
 * @param item the index of the box among the level's boxes, of the triangle in its mesh or of the body
 *     in its skeleton; {@link #NO_INDEX} for a simple collider
 * @param levelIndex the index of the level part; {@link #NO_INDEX} for an actor
 * @param material only with {@link CheckFlags#MATERIAL}, and only if the surface has one
 * @param physicalMaterial only with {@link CheckFlags#MATERIAL}
 * @param depth how far to move along the normal to get out; 0 unless it started inside
 */
public record Hit(
        double time,
        Vec3 location,
        Vec3 point,
        Vec3 normal,
        String actor,
        String component,
        int item,
        int levelIndex,
        @Nullable String bone,
        @Nullable String material,
        @Nullable String physicalMaterial,
        double depth) {
    public static final String WORLD = "world";
    public static final int NO_INDEX = -1;

    public boolean startedInside() {
        return depth > 0;
    }

    public boolean isLevel() {
        return levelIndex != NO_INDEX;
    }
}
