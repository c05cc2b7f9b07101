package dev.tickscope.simulation.scenario.document;

import java.util.List;
import java.util.Map;

/** A piece of a YAML or JSON document, which remembers where it was written. */
sealed interface Node {
    Place place();

    /** @param source a file's name, an override's text, or empty for the scenario itself */
    record Place(String source, int line) {
        @Override
        public String toString() {
            return line == 0 ? source : (source.isEmpty() ? "" : source + ", ") + "line " + line;
        }
    }

    /** A key with no value, or with {@code null}. */
    record Empty(Place place) implements Node {}

    record Scalar(Place place, String text) implements Node {}

    record Sequence(Place place, List<Node> items) implements Node {}

    /** Entries are in the order in which they were written. */
    record Mapping(Place place, Map<String, Entry> entries) implements Node {}

    /** @param place of the key */
    record Entry(Place place, Node value) {}
}
