package dev.tickscope.simulation.scenario.document;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A value in a document, read as the type that the caller needs. Every error gives its line and its path. */
public final class Value {
    /** 100 km, where a double still resolves far less than the tolerance of a line check. */
    public static final double MAX_COORDINATE = 1e7;

    public static final int MAX_BYTES = DocumentParser.MAX_BYTES;

    private static final int MAX_NUMBER_LENGTH = 100;
    private static final int MAX_NAME_LENGTH = 200;

    private final Node node;
    private final String path;

    private Value(Node node, String path) {
        this.node = node;
        this.path = path;
    }

    /** @param source the file's name, or empty for the scenario itself */
    public static Value parse(byte[] bytes, String source) {
        return new Value(DocumentParser.parse(bytes, line -> new Node.Place(source, line)), "");
    }

    /** For a text so short that an error need only name it. */
    public static Value parsePart(byte[] bytes, String source) {
        return new Value(DocumentParser.parse(bytes, line -> new Node.Place(source, 0)), "");
    }

    /** Without comments, and with aliases written out. It reads back as the same values. */
    public byte[] toYaml() {
        return DocumentWriter.write(node).getBytes(StandardCharsets.UTF_8);
    }

    /** @param keys the way to the value, in which an item of a list goes by its name */
    public Value with(List<String> keys, String yaml) {
        return new Value(Overrides.put(node, keys, yaml), path);
    }

    /** With values from any document, which keep the places where they were written. */
    public Value withList(List<String> keys, List<Value> items) {
        List<Node> nodes = items.stream().map(item -> item.node).toList();
        return with(keys, new Value(new Node.Sequence(node.place(), nodes), ""));
    }

    public Value with(List<String> keys, Value value) {
        return new Value(Overrides.put(node, keys, value.node), path);
    }

    /** The value of one key, whatever the others are. */
    public Optional<Value> get(String key) {
        return find(List.copyOf(mapping().entrySet()), Map.Entry::getKey, key)
                .map(entry -> child(entry.getValue().value(), key))
                .filter(value -> !value.isEmpty());
    }

    /** Without the key at the end of that way, if it is there. */
    public Value without(List<String> keys) {
        return new Value(Overrides.remove(node, keys), path);
    }

    public static Value of(JsonNode tree) {
        return new Value(Trees.node(tree, new Node.Place("", 1)), "");
    }

    /** A copy to edit, in which every scalar is text. */
    public JsonNode tree() {
        return Trees.tree(node);
    }

    public Value with(String override, List<String> topLevelKeys) {
        return new Value(Overrides.apply(node, override, topLevelKeys), path);
    }

    public InvalidInputException wrong(String cause) {
        return wrongAt(node.place(), cause);
    }

    private InvalidInputException wrongAt(Node.Place place, String cause) {
        return new InvalidInputException(place + ": " + (path.isEmpty() ? "" : path + ": ") + cause);
    }

    /** Gives this value's place to the errors of code that knows nothing of documents. */
    public <T> T blame(Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidInputException e) {
            throw wrong(String.valueOf(e.getMessage()));
        }
    }

    public int line() {
        return node.place().line();
    }

    public boolean isEmpty() {
        return node instanceof Node.Empty;
    }

    public boolean isList() {
        return node instanceof Node.Sequence;
    }

    public boolean hasKeys() {
        return node instanceof Node.Mapping;
    }

    /** Keys are matched in any letter case. */
    public Section section(List<String> knownKeys) {
        Map<String, Value> values = new LinkedHashMap<>();
        mapping().forEach((key, entry) -> {
            String known = find(knownKeys, Function.identity(), key)
                    .orElseThrow(() -> wrongAt(entry.place(), Words.unknown("key", key, knownKeys)));
            if (values.put(known, child(entry.value(), known)) != null) {
                throw wrongAt(entry.place(), "'" + known + "' is given twice");
            }
        });
        return new Section(this, values);
    }

    public Section section(String... knownKeys) {
        return section(List.of(knownKeys));
    }

    /** A plain value that stands for a mapping of one key. */
    public Section asOnly(String key) {
        return new Section(this, Map.of(key, this));
    }

    /** For a mapping whose keys are the user's own names. */
    public Map<String, Value> entries(int most) {
        Map<String, Value> values = new LinkedHashMap<>();
        requireAtMost(mapping().size(), most);
        mapping()
                .forEach((key, entry) -> values.put(
                        child(new Node.Scalar(entry.place(), key), key).name(), child(entry.value(), key)));
        return values;
    }

    private Map<String, Node.Entry> mapping() {
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries();
        }
        if (isEmpty()) {
            return Map.of();
        }
        throw expected("keys and values");
    }

    private Value child(Node child, String key) {
        return new Value(child, path.isEmpty() ? key : path + "." + key);
    }

    public List<Value> list(int most) {
        if (!(node instanceof Node.Sequence sequence)) {
            throw expected("a list");
        }
        List<Node> items = sequence.items();
        requireAtMost(items.size(), most);
        return IntStream.range(0, items.size())
                .mapToObj(i -> new Value(items.get(i), path + "[" + i + "]"))
                .toList();
    }

    /** A list, or one value that stands for a list of itself. */
    public List<Value> oneOrMany(int most) {
        return isList() ? list(most) : List.of(this);
    }

    private void requireAtMost(int count, int most) {
        if (count > most) {
            throw wrong("has " + count + " entries, and the limit is " + most);
        }
    }

    public String text() {
        if (node instanceof Node.Scalar scalar) {
            return scalar.text();
        }
        throw expected("text");
    }

    public String name() {
        if (text().isBlank() || text().length() > MAX_NAME_LENGTH) {
            throw expected("a name of 1 to " + MAX_NAME_LENGTH + " characters");
        }
        return text();
    }

    public double number(double min, double max) {
        String wanted = "a number from " + Numbers.text(min) + " to " + Numbers.text(max);
        double value = decimal(wanted).doubleValue();
        if (value < min || value > max) {
            throw expected(wanted);
        }
        return value;
    }

    public long wholeNumber(long min, long max) {
        String wanted = "a whole number from " + min + " to " + max;
        try {
            long value = decimal(wanted).longValueExact();
            if (min <= value && value <= max) {
                return value;
            }
            throw expected(wanted);
        } catch (ArithmeticException e) {
            throw expected(wanted);
        }
    }

    public int integer(int min, int max) {
        return (int) wholeNumber(min, max);
    }

    private BigDecimal decimal(String wanted) {
        if (!(node instanceof Node.Scalar scalar) || scalar.text().length() > MAX_NUMBER_LENGTH) {
            throw expected(wanted);
        }
        try {
            return new BigDecimal(scalar.text().strip());
        } catch (NumberFormatException e) {
            throw expected(wanted + (scalar.text().contains(",") ? ", with a decimal point and no comma" : ""));
        }
    }

    public boolean flag() {
        return switch (node instanceof Node.Scalar scalar ? scalar.text().toLowerCase(Locale.ROOT) : "") {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw expected("true or false");
        };
    }

    /** @param form how to write it, such as "[forward, right]" */
    public List<Value> tuple(int size, String form) {
        if (node instanceof Node.Sequence sequence && sequence.items().size() == size) {
            return list(size);
        }
        throw expected(form);
    }

    public Vec3 vector() {
        List<Double> parts = tuple(3, "[x, y, z]").stream()
                .map(part -> part.number(-MAX_COORDINATE, MAX_COORDINATE))
                .toList();
        return new Vec3(parts.get(0), parts.get(1), parts.get(2));
    }

    public double angle() {
        return number(-36_000, 36_000);
    }

    /** One of the known words, in any letter case. */
    public String word(String what, List<String> known) {
        return choice(what, known, Function.identity());
    }

    public <E extends Enum<E>> E constant(String what, Class<E> type) {
        return choice(
                what,
                List.of(type.getEnumConstants()),
                constant -> constant.name().toLowerCase(Locale.ROOT));
    }

    public <T> T choice(String what, List<T> options, Function<T, String> nameOf) {
        return find(options, nameOf, text().strip())
                .orElseThrow(() -> wrong(
                        Words.unknown(what, text(), options.stream().map(nameOf).toList())));
    }

    private static <T> Optional<T> find(List<T> options, Function<T, String> nameOf, String typed) {
        return options.stream()
                .filter(option -> nameOf.apply(option).equals(typed))
                .findFirst()
                .or(() -> options.stream()
                        .filter(option -> nameOf.apply(option).equalsIgnoreCase(typed))
                        .findFirst());
    }

    private InvalidInputException expected(String wanted) {
        String found = node instanceof Node.Scalar scalar
                ? Words.quoted(scalar.text())
                : node instanceof Node.Sequence sequence
                        ? "a list of " + sequence.items().size()
                        : isEmpty() ? "nothing" : "keys and values";
        return wrong("expected " + wanted + ", but found " + found);
    }
}
