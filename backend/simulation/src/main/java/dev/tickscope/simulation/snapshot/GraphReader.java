package dev.tickscope.simulation.snapshot;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts what a {@link GraphWriter} wrote into another graph's landmarks. It makes instances of the classes that the
 * bytes name, so they must never come from outside the service.
 */
final class GraphReader {
    private final DataInputStream in;
    private final Landmarks landmarks;
    private final Iterator<@Nullable Object> handedOver;
    private final List<@Nullable Object> objects = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final Map<String, Class<?>> classes = new HashMap<>();
    private final Deque<Object> unfilled = new ArrayDeque<>();

    GraphReader(byte[] bytes, Landmarks landmarks, List<@Nullable Object> handedOver) {
        this.in = new DataInputStream(new ByteArrayInputStream(bytes));
        this.landmarks = landmarks;
        this.handedOver = handedOver.iterator();
    }

    static Class<?> load(String name) {
        String element = name.replaceFirst("^\\[+L?", "");
        if (!Kind.isOurs(element) && !element.matches("java\\.(util|lang)\\.[\\w$]+;?|[ZBSCIJFD]")) {
            throw new IllegalStateException("a snapshot names " + name + ", which is no class of the game");
        }
        return Members.reflect(() -> Class.forName(name));
    }

    /** The state of a landmark that this graph lacks is dropped. */
    void readAll() throws IOException {
        while (in.available() > 0) {
            Object landmark = landmarks.find(text());
            boolean present = landmark.getClass().getName().equals(text());
            List<@Nullable Object> parts = parts();
            if (present && Kind.of(landmark) == Kind.PLAIN) {
                setFields(landmark, Members.changing(landmark.getClass()), parts);
            } else if (present) {
                Containers.fill(landmark, parts);
            }
            while (!unfilled.isEmpty()) {
                Object next = unfilled.remove();
                setFields(next, Members.of(next.getClass()), parts());
            }
        }
    }

    private static void setFields(Object owner, List<Field> fields, List<@Nullable Object> values) {
        for (int index = 0; index < fields.size(); index++) {
            if (values.get(index) != Containers.GONE) {
                Members.set(fields.get(index), owner, values.get(index));
            }
        }
    }

    private List<@Nullable Object> parts() throws IOException {
        List<@Nullable Object> parts = new ArrayList<>();
        for (long left = Primitives.readNumber(in); left > 0; left--) {
            parts.add(value());
        }
        return parts;
    }

    private @Nullable Object value() throws IOException {
        char tag = (char) in.readByte();
        return switch (tag) {
            case Tags.NULL -> null;
            case Tags.TEXT -> text();
            case Tags.CONSTANT -> constant(type(), text());
            case Tags.LANDMARK -> landmarks.find(text());
            case Tags.HANDED_OVER -> handedOver.next();
            case Tags.LEFT_OUT -> Containers.GONE;
            case Tags.AGAIN ->
                Objects.requireNonNull(
                        objects.get((int) Primitives.readNumber(in)), "a record in a snapshot leads back to itself");
            case Tags.PRIMITIVES, Tags.RECORD, Tags.FIXED, Tags.CONTAINER, Tags.PLAIN, Tags.LAMBDA -> copy(tag);
            default -> Primitives.read(in, tag);
        };
    }

    private Object copy(char tag) throws IOException {
        int number = objects.size();
        objects.add(null);
        Object object = switch (tag) {
            case Tags.PRIMITIVES -> Primitives.readArray(in);
            case Tags.RECORD -> record(type());
            case Tags.FIXED -> Containers.fixed(type(), parts());
            case Tags.CONTAINER -> Containers.empty(type(), value());
            case Tags.PLAIN -> Members.make(type());
            default -> unlessGone(parts(), Lambdas::rebuild);
        };
        objects.set(number, object);
        if (tag == Tags.CONTAINER) {
            Containers.fill(object, parts());
        } else if (tag == Tags.PLAIN) {
            unfilled.add(object);
        }
        return object;
    }

    private Object record(Class<?> type) throws IOException {
        return unlessGone(parts(), components -> Members.make(type, components.toArray()));
    }

    private static Object unlessGone(List<@Nullable Object> parts, Function<List<@Nullable Object>, Object> make) {
        return parts.contains(Containers.GONE) ? Containers.GONE : make.apply(parts);
    }

    private static Object constant(Class<?> type, String name) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> ((Enum<?>) constant).name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Class<?> type() throws IOException {
        return classes.computeIfAbsent(text(), GraphReader::load);
    }

    private String text() throws IOException {
        int number = (int) Primitives.readNumber(in);
        if (number >= 0) {
            return texts.get(number);
        }
        String text = ByteBuffer.wrap(in.readNBytes((-1 - number) * Character.BYTES))
                .asCharBuffer()
                .toString();
        texts.add(text);
        return text;
    }
}
