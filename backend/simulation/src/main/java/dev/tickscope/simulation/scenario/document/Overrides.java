package dev.tickscope.simulation.scenario.document;

import dev.tickscope.recording.InvalidInputException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Applies one {@code KEY=VALUE} change to a document, and leaves the original as it was. */
final class Overrides {
    private static final String EVERY = "*";
    private static final String TUNING = "tuning";
    /** Its keys are names, so a slip of the finger there must not make a new client. */
    private static final String CLIENTS = "clients";

    private final Node.Place place;
    private final Node value;

    private Overrides(Node.Place place, Node value) {
        this.place = place;
        this.value = value;
    }

    /** @param topLevelKeys a dotted key that begins with none of these is a tuning key */
    static Node apply(Node root, String override, List<String> topLevelKeys) {
        Node.Place place = new Node.Place("set " + override, 0);
        int equals = override.indexOf('=');
        if (equals <= 0) {
            throw new InvalidInputException(place + ": a change is written KEY=VALUE");
        }
        List<String> path =
                new ArrayList<>(List.of(override.substring(0, equals).strip().split("\\.", -1)));
        if (path.size() > DocumentParser.MAX_DEPTH) {
            throw new InvalidInputException(place + ": nested deeper than the limit of " + DocumentParser.MAX_DEPTH);
        }
        if (path.size() > 1 && topLevelKeys.stream().noneMatch(path.get(0)::equalsIgnoreCase)) {
            path.add(0, TUNING);
        }
        return put(root, path, override.substring(equals + 1), place);
    }

    static Node put(Node root, List<String> path, String yaml) {
        return put(root, path, yaml, new Node.Place("set " + path.get(path.size() - 1), 0));
    }

    static Node put(Node root, List<String> path, Node value) {
        return new Overrides(value.place(), value).set(root, "", path);
    }

    private static Node put(Node root, List<String> path, String yaml, Node.Place place) {
        Node value = DocumentParser.parse(yaml.getBytes(StandardCharsets.UTF_8), line -> place);
        return new Overrides(place, value).set(root, "", path);
    }

    static Node remove(Node node, List<String> path) {
        if (node instanceof Node.Sequence sequence) {
            return new Node.Sequence(
                    node.place(),
                    sequence.items().stream()
                            .map(item ->
                                    nameOf(item).equals(Optional.of(path.get(0))) ? remove(item, rest(path)) : item)
                            .toList());
        }
        if (!(node instanceof Node.Mapping mapping)) {
            return node;
        }
        Map<String, Node.Entry> entries = new LinkedHashMap<>(mapping.entries());
        keyOf(entries, path.get(0))
                .ifPresent(key -> entries.computeIfPresent(
                        key,
                        (same, old) -> path.size() == 1
                                ? null
                                : new Node.Entry(old.place(), remove(old.value(), rest(path)))));
        return new Node.Mapping(node.place(), entries);
    }

    private static Optional<String> keyOf(Map<String, Node.Entry> entries, String wanted) {
        return entries.containsKey(wanted)
                ? Optional.of(wanted)
                : entries.keySet().stream().filter(wanted::equalsIgnoreCase).findFirst();
    }

    private Node set(Node node, String parent, List<String> path) {
        if (path.isEmpty()) {
            return value;
        }
        if (path.get(0).equals(EVERY)) {
            return setEvery(node, parent, rest(path));
        }
        if (node instanceof Node.Sequence sequence) {
            List<Node> items = new ArrayList<>(sequence.items());
            int index = indexOf(items, parent, path.get(0));
            items.set(index, set(items.get(index), "", rest(path)));
            return new Node.Sequence(node.place(), items);
        }
        if (node instanceof Node.Scalar) {
            throw new InvalidInputException(
                    place + ": '" + parent + "' is one value, and has no '" + path.get(0) + "'");
        }
        Map<String, Node.Entry> entries =
                new LinkedHashMap<>(node instanceof Node.Mapping mapping ? mapping.entries() : Map.of());
        setEntry(entries, parent, parent.equalsIgnoreCase(TUNING) ? List.of(String.join(".", path)) : path);
        return new Node.Mapping(node.place(), entries);
    }

    private Node setEvery(Node node, String parent, List<String> path) {
        if (node instanceof Node.Sequence sequence && !sequence.items().isEmpty()) {
            return new Node.Sequence(
                    node.place(),
                    sequence.items().stream().map(item -> set(item, "", path)).toList());
        }
        if (node instanceof Node.Mapping mapping && !mapping.entries().isEmpty()) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>(mapping.entries());
            entries.replaceAll((key, old) -> new Node.Entry(old.place(), set(old.value(), key, path)));
            return new Node.Mapping(node.place(), entries);
        }
        throw new InvalidInputException(place + ": the scenario has no " + parent + " for " + EVERY + " to stand for");
    }

    private void setEntry(Map<String, Node.Entry> entries, String parent, List<String> path) {
        String wanted = path.get(0);
        Optional<String> key = keyOf(entries, wanted);
        if (key.isEmpty() && parent.equalsIgnoreCase(CLIENTS) && path.size() > 1) {
            throw new InvalidInputException(
                    place + ": " + Words.unknown("client", wanted, List.copyOf(entries.keySet())));
        }
        Node.Entry old = key.map(entries::get).orElse(new Node.Entry(place, new Node.Empty(place)));
        if (parent.equalsIgnoreCase(TUNING)) {
            // Last in its section, it also wins over the same key written as nested words.
            key.ifPresent(entries::remove);
        }
        entries.put(key.orElse(wanted), new Node.Entry(old.place(), set(old.value(), wanted, rest(path))));
    }

    /** An item of a list goes by its name or by its index. */
    private int indexOf(List<Node> items, String parent, String key) {
        List<String> names = IntStream.range(0, items.size())
                .mapToObj(index -> nameOf(items.get(index)).orElse(Integer.toString(index)))
                .toList();
        if (names.contains(key)) {
            return names.indexOf(key);
        }
        return IntStream.range(0, items.size())
                .filter(index -> Integer.toString(index).equals(key))
                .findFirst()
                .orElseThrow(
                        () -> new InvalidInputException(place + ": " + Words.unknown("item of " + parent, key, names)));
    }

    private static Optional<String> nameOf(Node item) {
        Node.Entry name = item instanceof Node.Mapping mapping
                ? keyOf(mapping.entries(), "name").map(mapping.entries()::get).orElse(null)
                : null;
        return name != null && name.value() instanceof Node.Scalar scalar
                ? Optional.of(scalar.text())
                : Optional.empty();
    }

    private static List<String> rest(List<String> path) {
        return path.subList(1, path.size());
    }
}
