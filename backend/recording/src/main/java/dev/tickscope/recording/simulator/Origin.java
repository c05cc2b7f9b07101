package dev.tickscope.recording.simulator;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * How a recording of ours was simulated: its header's {@code simulation}. With the scenario and the files that it
 * names, this is all that simulating it again needs.
 *
 * @param ticks how many ticks the recording holds whole, from tick 0
 * @param forks in the order in which they were made
 * @param merged whether completions have been folded into their records, so that when they came is lost
 */
public record Origin(Rules rules, int ticks, List<String> overrides, List<Fork> forks, boolean merged) {
    public static final String KEY = "simulation";

    /**
     * Empty for another game's recording.
     *
     * @throws InvalidInputException when a header of ours has been changed out of shape
     */
    public static Optional<Origin> in(JsonNode header) {
        JsonNode json = header.path(KEY);
        if (!json.path("rules").path("version").isString()) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Origin(
                    rules(json.path("rules")),
                    json.path("ticks").intValue(),
                    json.path("overrides")
                            .valueStream()
                            .map(JsonNode::stringValue)
                            .toList(),
                    json.path("forks").valueStream().map(Fork::read).toList(),
                    json.path("merged").asBoolean(false)));
        } catch (JacksonException | InvalidInputException e) {
            throw new InvalidInputException(
                    "the header's simulation must have rules, ticks, overrides and forks as they were written", e);
        }
    }

    private static Rules rules(JsonNode json) {
        Map<String, String> parts = new TreeMap<>();
        json.path("parts").forEachEntry((part, hash) -> parts.put(part, hash.stringValue()));
        return new Rules(json.path("version").stringValue(), parts);
    }

    /** Changes the header, and gives it back. */
    public ObjectNode putIn(ObjectNode header) {
        header.withObjectProperty(KEY).setAll((ObjectNode) RecordJson.MAPPER.valueToTree(this));
        return header;
    }

    /** Notes in a header of ours that its recording ends early. */
    public static void limitTicks(ObjectNode header, long most) {
        in(header)
                .ifPresent(origin ->
                        header.withObjectProperty(KEY).put("ticks", (int) Math.max(0, Math.min(origin.ticks, most))));
    }
}
