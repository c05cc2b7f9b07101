package dev.tickscope.recording.search;

import dev.tickscope.recording.explain.Explanation.RecordReference;

/**
 * A record that matches, or a run of one entity's states that all do.
 *
 * @param record for a run, its first state
 * @param lastTick of a run's last state, and otherwise the record's own tick
 * @param values what the record has at the paths of the conditions
 * @param joinsEarlier a run that begins with the entity's first state of this page
 * @param joinsLater a run that no state of this page ends; it is one with the next page's if that joins earlier
 */
public record Match(RecordReference record, long lastTick, String values, boolean joinsEarlier, boolean joinsLater) {}
