package dev.tickscope.simulation.net.wire;

import static dev.tickscope.simulation.net.wire.PacketReader.chosen;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Encodes plain values bit for bit, from their declarations: numbers, text, enums, lists, records and classes of
 * public fields. A field that is added to a state travels without anyone remembering to send it.
 */
public final class ValueCodecs {
    /** Encodes values of one type. */
    public static final class Codec<T> {
        private final Class<T> type;
        private final Part part;

        private Codec(Class<T> type, Part part) {
            this.type = type;
            this.part = part;
        }

        public void write(T value, PacketWriter out) {
            part.write().accept(value, out);
        }

        public T read(PacketReader in) {
            return type.cast(part.read().apply(in));
        }
    }

    private record Part(BiConsumer<Object, PacketWriter> write, Function<PacketReader, Object> read) {}

    private interface Reflective<T> {
        T call() throws ReflectiveOperationException;
    }

    private final List<Class<? extends Record>> variants;

    /** @param variants the records that may stand where just {@code Record} is declared */
    public ValueCodecs(List<Class<? extends Record>> variants) {
        this.variants = variants;
    }

    public <T extends Record> Codec<T> ofRecord(Class<T> type) {
        return new Codec<>(type, recordPart(type));
    }

    public <T> Codec<T> ofFields(Class<T> type, Predicate<Field> included) {
        // The order of getFields is not specified.
        List<Field> fields = Arrays.stream(type.getFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()) && included.test(field))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
        List<Slot> slots =
                fields.stream().map(field -> slot(field.getGenericType())).toList();
        BiConsumer<Object, PacketWriter> write = fieldsWriter(fields, slots);
        return new Codec<>(
                type,
                new Part(
                        write,
                        in -> reflect(() -> {
                            Object value = type.getConstructor().newInstance();
                            for (int i = 0; i < fields.size(); i++) {
                                fields.get(i).set(value, slots.get(i).read(in));
                            }
                            return value;
                        })));
    }

    /** A place for a value. Unless its type is primitive, a byte says whether it holds one. */
    private record Slot(Part part, boolean nullable) {
        void write(@Nullable Object value, PacketWriter out) {
            if (nullable) {
                out.putByte(value == null ? 0 : 1);
            }
            if (value != null) {
                part.write().accept(value, out);
            }
        }

        @Nullable
        Object read(PacketReader in) {
            return nullable && in.getByte() == 0 ? null : part.read().apply(in);
        }
    }

    private Slot slot(Type type) {
        return new Slot(part(type), !(type instanceof Class<?> plain && plain.isPrimitive()));
    }

    @SuppressWarnings("EnumOrdinal") // Both ends of a link are one build.
    private Part part(Type type) {
        if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            return listPart(part(list.getActualTypeArguments()[0]));
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            List<?> constants = List.of(plain.getEnumConstants());
            return new Part(
                    (value, out) -> out.putNumber(((Enum<?>) value).ordinal()), in -> chosen(constants, in.getInt()));
        }
        if (plain == Record.class) {
            return variantPart(variants);
        }
        if (plain.isSealed()) {
            // The order of getPermittedSubclasses is not specified.
            return variantPart(Arrays.stream(plain.getPermittedSubclasses())
                    .sorted(Comparator.comparing(Class::getName))
                    .toList());
        }
        return plain.isRecord() ? recordPart(plain) : scalarPart(plain);
    }

    private static Part scalarPart(Class<?> type) {
        return switch (type.getSimpleName()) {
            case "boolean" -> new Part((value, out) -> out.putByte((Boolean) value ? 1 : 0), in -> in.getByte() != 0);
            case "int" -> new Part((value, out) -> out.putNumber((Integer) value), PacketReader::getInt);
            case "float" -> new Part((value, out) -> out.putFloat((Float) value), PacketReader::getFloat);
            case "double" -> new Part((value, out) -> out.putDouble((Double) value), PacketReader::getDouble);
            case "String" -> new Part((value, out) -> out.putText((String) value), PacketReader::getText);
            default -> throw new IllegalArgumentException(type + " is not a plain value");
        };
    }

    private static Part listPart(Part element) {
        BiConsumer<Object, PacketWriter> write = (value, out) -> {
            List<?> list = (List<?>) value;
            out.putNumber(list.size());
            list.forEach(item -> element.write().accept(item, out));
        };
        return new Part(write, in -> {
            List<Object> list = new ArrayList<>();
            for (int left = in.getCount(); left > 0; left--) {
                list.add(element.read().apply(in));
            }
            return List.copyOf(list);
        });
    }

    private Part variantPart(List<? extends Class<?>> types) {
        List<Part> parts = types.stream().map(this::recordPart).toList();
        BiConsumer<Object, PacketWriter> write = (value, out) -> {
            int index = types.indexOf(value.getClass());
            out.putNumber(index);
            parts.get(index).write().accept(value, out);
        };
        return new Part(write, in -> chosen(parts, in.getInt()).read().apply(in));
    }

    private Part recordPart(Class<?> type) {
        List<RecordComponent> components = List.of(type.getRecordComponents());
        List<Field> fields = components.stream()
                .map(component -> reflect(() -> type.getDeclaredField(component.getName())))
                .toList();
        List<Slot> slots = components.stream()
                .map(component -> slot(component.getGenericType()))
                .toList();
        Constructor<?> constructor = Objects.requireNonNull(reflect(() -> type.getDeclaredConstructor(
                components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))));
        constructor.setAccessible(true);
        return new Part(fieldsWriter(fields, slots), in -> {
            @Nullable Object[] arguments = new Object[slots.size()];
            Arrays.setAll(arguments, i -> slots.get(i).read(in));
            return reflect(() -> constructor.newInstance(arguments));
        });
    }

    private static BiConsumer<Object, PacketWriter> fieldsWriter(List<Field> fields, List<Slot> slots) {
        Field[] inOrder = fields.toArray(Field[]::new);
        Field.setAccessible(inOrder, true);
        return (owner, out) -> {
            try {
                for (int i = 0; i < inOrder.length; i++) {
                    if (!wrotePrimitive(inOrder[i], owner, out)) {
                        slots.get(i).write(inOrder[i].get(owner), out);
                    }
                }
            } catch (IllegalAccessException e) {
                throw notPlain(e);
            }
        };
    }

    /** The server writes hundreds of these on each tick, so they are not boxed. */
    private static boolean wrotePrimitive(Field field, Object owner, PacketWriter out) throws IllegalAccessException {
        Class<?> type = field.getType();
        if (type == float.class) {
            out.putFloat(field.getFloat(owner));
        } else if (type == double.class) {
            out.putDouble(field.getDouble(owner));
        } else if (type == int.class) {
            out.putNumber(field.getInt(owner));
        } else {
            return false;
        }
        return true;
    }

    private static LinkageError notPlain(ReflectiveOperationException cause) {
        return new LinkageError("a state's type is not made of plain values", cause);
    }

    private static <T> T reflect(Reflective<T> action) {
        try {
            return action.call();
        } catch (InvocationTargetException e) {
            throw PacketReader.malformed("it holds a value that cannot be: " + e.getCause());
        } catch (ReflectiveOperationException e) {
            throw notPlain(e);
        }
    }
}
