package dev.tickscope.simulation.collision;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What a solid belongs to.
 *
 * @param part the index of the level part, or of the collider among its actor's
 */
record Target(
        boolean isLevel,
        String actor,
        int part,
        String component,
        int item,
        @Nullable String bone,
        Surface surface) {
    /** Breaks ties between hits, whatever the order in which actors were placed. */
    static final Comparator<Target> ORDER = Comparator.comparing((Target target) -> !target.isLevel)
            .thenComparing(Target::actor)
            .thenComparingInt(Target::part)
            .thenComparingInt(Target::item);

    boolean isOfSamePart(Target other) {
        return isLevel == other.isLevel && part == other.part && actor.equals(other.actor);
    }
}
