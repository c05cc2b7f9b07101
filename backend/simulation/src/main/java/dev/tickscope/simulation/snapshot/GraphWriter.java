package dev.tickscope.simulation.snapshot;

import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes objects' state, with a copy of all that it leads to that has no name. {@link GraphReader} mirrors it. */
final class GraphWriter {
    private final Output out;
    private final Landmarks landmarks;
    private final @Nullable List<@Nullable Object> handedOver;
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    private final Map<String, Integer> texts = new HashMap<>();
    /** Their fields follow later, so that neither a long chain nor a cycle makes the writer recurse. */
    private final Deque<Object> unwritten = new ArrayDeque<>();

    private int copies;
    private String place = "";

    /** @param handedOver gets each {@link Refilled} field's value; without it they are left out */
    GraphWriter(Output out, Landmarks landmarks, @Nullable List<@Nullable Object> handedOver) {
        this.out = out;
        this.landmarks = landmarks;
        this.handedOver = handedOver;
    }

    /** Writes what can change in a landmark. */
    void state(Object landmark) {
        place = Objects.requireNonNull(landmarks.nameOf(landmark));
        text(place);
        text(landmark.getClass().getName());
        switch (Kind.of(landmark)) {
            case PLAIN -> fields(landmark, Members.changing(landmark.getClass()));
            case CONTAINER -> parts(landmark);
            default -> throw unstorable(landmark);
        }
        while (!unwritten.isEmpty()) {
            Object next = unwritten.remove();
            fields(next, Members.of(next.getClass()));
        }
    }

    private void fields(Object owner, List<Field> fields) {
        Primitives.writeNumber(out, fields.size());
        for (Field field : fields) {
            if (field.getType() == double.class) {
                Primitives.write(out, Members.getDouble(field, owner));
            } else if (field.getType().isPrimitive() || !field.isAnnotationPresent(Refilled.class)) {
                value(Members.get(field, owner));
            } else if (handedOver == null) {
                out.writeByte(Tags.LEFT_OUT);
            } else {
                out.writeByte(Tags.HANDED_OVER);
                handedOver.add(Members.get(field, owner));
            }
        }
    }

    private void parts(Object container) {
        List<@Nullable Object> parts = Containers.parts(container);
        Primitives.writeNumber(out, parts.size());
        for (Object part : parts) {
            value(part);
        }
    }

    private void value(@Nullable Object value) {
        if (value == null) {
            out.writeByte(Tags.NULL);
        } else if (value instanceof String text) {
            out.writeByte(Tags.TEXT);
            text(text);
        } else if (value instanceof Enum<?> constant) {
            tag(Tags.CONSTANT, constant.getDeclaringClass());
            text(constant.name());
        } else if (Kind.of(value) == Kind.SCALAR) {
            Primitives.write(out, value);
        } else if (Members.isRecordOfPrimitives(value.getClass())) {
            // Copying a vector again is quicker than finding out whether it has been.
            copy(value);
        } else {
            reference(value);
        }
    }

    private void reference(Object object) {
        String name = landmarks.nameOf(object);
        Integer number = name == null ? numbers.putIfAbsent(object, copies) : null;
        if (name != null) {
            out.writeByte(Tags.LANDMARK);
            text(name);
        } else if (number != null) {
            out.writeByte(Tags.AGAIN);
            Primitives.writeNumber(out, number);
        } else {
            copy(object);
        }
    }

    private void copy(Object object) {
        copies++;
        switch (Kind.of(object)) {
            case RECORD -> {
                tag(Tags.RECORD, object.getClass());
                fields(object, Members.of(object.getClass()));
            }
            case FIXED -> {
                tag(Tags.FIXED, object.getClass());
                parts(object);
            }
            case PLAIN -> {
                tag(Tags.PLAIN, object.getClass());
                unwritten.add(object);
            }
            case CONTAINER -> container(object);
            case LAMBDA -> lambda(object);
            default -> throw unstorable(object);
        }
    }

    private void container(Object container) {
        if (container.getClass().isArray() && Containers.holdsPrimitives(container)) {
            out.writeByte(Tags.PRIMITIVES);
            Primitives.writeArray(out, container);
        } else {
            tag(Tags.CONTAINER, container.getClass());
            value(Containers.setup(container));
            parts(container);
        }
    }

    private void lambda(Object lambda) {
        if (!(lambda instanceof Serializable) || !Kind.isOurs(lambda.getClass().getName())) {
            throw unstorable(lambda);
        }
        out.writeByte(Tags.LAMBDA);
        parts(Lambdas.describe(lambda));
    }

    private void tag(char tag, Class<?> type) {
        out.writeByte(tag);
        text(type.getName());
    }

    private void text(String text) {
        Integer number = texts.putIfAbsent(text, texts.size());
        Primitives.writeNumber(out, number == null ? -1 - text.length() : number);
        if (number == null) {
            out.writeChars(text);
        }
    }

    private IllegalStateException unstorable(Object object) {
        return new IllegalStateException(
                "a snapshot cannot hold the " + object.getClass().getName() + " that " + place
                        + " leads to; keep that state in plain fields or, for a lambda, make its interface Serializable");
    }
}
