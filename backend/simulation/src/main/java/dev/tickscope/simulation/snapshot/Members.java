package dev.tickscope.simulation.snapshot;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes objects' fields without naming them. */
final class Members {
    private static final ClassValue<List<Field>> FIELDS = byClass(Members::find);
    private static final ClassValue<List<Field>> CHANGING = byClass(type -> of(type).stream()
            .filter(field -> !Modifier.isFinal(field.getModifiers()))
            .toList());
    private static final ClassValue<Constructor<?>> CONSTRUCTORS =
            byClass(type -> reflect(() -> type.isRecord() ? canonical(type) : blank(type)));
    private static final ClassValue<Boolean> ONLY_PRIMITIVES = byClass(type -> type.isRecord()
            && of(type).stream().allMatch(field -> field.getType().isPrimitive()));

    private Members() {}

    private static <T> ClassValue<T> byClass(Function<Class<?>, T> compute) {
        return new ClassValue<>() {
            @Override
            protected T computeValue(Class<?> type) {
                return compute.apply(type);
            }
        };
    }

    /** Those that are not final. */
    static List<Field> changing(Class<?> type) {
        return CHANGING.get(type);
    }

    static boolean isRecordOfPrimitives(Class<?> type) {
        return ONLY_PRIMITIVES.get(type);
    }

    /** A record's in the order of its components, and a class's by name, with those that it inherits. */
    static List<Field> of(Class<?> type) {
        return FIELDS.get(type);
    }

    static @Nullable Object get(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    static double getDouble(Field field, Object owner) {
        try {
            return field.getDouble(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    static void set(Field field, Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A record of these components or, given none, an instance of a class whose constructors have not run. */
    static Object make(Class<?> type, @Nullable Object... components) {
        return reflect(() -> CONSTRUCTORS.get(type).newInstance(components));
    }

    static <T> T reflect(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new IllegalStateException("a snapshot cannot be made or restored: " + e, e);
        }
    }

    private static List<Field> find(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                fields.add(reflect(() -> type.getDeclaredField(component.getName())));
            }
        } else {
            for (Class<?> owner = type; owner != null && Kind.isOurs(owner.getName()); owner = owner.getSuperclass()) {
                Stream.of(owner.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .sorted(Comparator.comparing(Field::getName))
                        .forEach(fields::add);
            }
        }
        fields.forEach(field -> field.setAccessible(true));
        return List.copyOf(fields);
    }

    private static Constructor<?> canonical(Class<?> type) throws NoSuchMethodException {
        Constructor<?> constructor = type.getDeclaredConstructor(Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new));
        constructor.setAccessible(true);
        return constructor;
    }

    /** The JDK keeps this factory for serialization libraries. Naming it in source is a warning that cannot be muted. */
    private static Constructor<?> blank(Class<?> type) throws ReflectiveOperationException {
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        return (Constructor<?>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, Object.class.getConstructor());
    }
}
