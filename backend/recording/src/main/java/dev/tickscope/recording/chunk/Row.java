package dev.tickscope.recording.chunk;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** A record or a completion in a decoded chunk. Only {@link #record} builds anything, so filter by the rest first. */
public final class Row {
    private final Blueprint blueprint;
    private final Directory.Group group;
    private final long tick;
    private final long knownAt;
    private final int place;

    Row(Blueprint blueprint, Directory.Group group, long tick, long knownAt, int place) {
        this.blueprint = blueprint;
        this.group = group;
        this.tick = tick;
        this.knownAt = knownAt;
        this.place = place;
    }

    /** For a completion, the tick of the record that it completes. */
    public long tick() {
        return tick;
    }

    /** The tick at which a completion became known, and {@link #tick} for any other row. */
    public long knownAt() {
        return knownAt;
    }

    public String peer() {
        return group.series().peer();
    }

    public @Nullable String entity() {
        return group.series().entity();
    }

    public boolean completion() {
        return group.completion();
    }

    /** Whether it may complete another row, or be completed by one. */
    public boolean hasId() {
        return blueprint.hasId();
    }

    /** False when the row covers its own tick and no other. */
    public boolean mayOutlastItsTick() {
        return blueprint.mayOutlastItsTick();
    }

    /** A new tree of only the keys that say which record it is and how long it lasts. */
    public ObjectNode outline() {
        return blueprint.outline(this, place);
    }

    /** A new tree, which the caller may change. */
    public ObjectNode record() {
        return blueprint.build(this, place);
    }
}
