package dev.tickscope.server.notes;

import org.jspecify.annotations.Nullable;

/** A stored note. One on a single tick has no {@code endTick}. */
public record Note(
        long id,
        long tick,
        @Nullable Long endTick,
        @Nullable String entity,
        String text) {
    NoteContent content() {
        return new NoteContent(tick, endTick, entity, text);
    }
}
