package dev.tickscope.recording.simulator;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Tells one build of the game's rules from another.
 *
 * @param version changes whenever any part does
 * @param parts a hash for each part of the game, by name
 */
public record Rules(String version, Map<String, String> parts) {
    /** In words, for a recording that these rules made. */
    public String comparedWith(Rules now) {
        List<String> changed = Stream.concat(parts.keySet().stream(), now.parts.keySet().stream())
                .filter(part -> !Objects.equals(parts.get(part), now.parts.get(part)))
                .distinct()
                .sorted()
                .toList();
        return "it was made by other rules: version " + version + ", where this is " + now.version
                + (changed.isEmpty() ? "" : " (changed: " + String.join(", ", changed) + ")");
    }
}
