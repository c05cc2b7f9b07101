package dev.tickscope.simulation.snapshot;

import java.lang.reflect.Modifier;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ways in which an object is stored. */
enum Kind {
    /** Null, a boxed primitive, a string or an enum constant. */
    SCALAR,
    RECORD,
    /** A list, set, map or optional that cannot change. */
    FIXED,
    /** A collection, map, array or bit set that can. */
    CONTAINER,
    /** An instance of one of the project's classes, or of JOML's. */
    PLAIN,
    LAMBDA,
    /** Anything else, whose state cannot be seen. */
    FOREIGN;

    private static final Set<Class<?>> SCALARS = Set.of(
            String.class,
            Boolean.class,
            Byte.class,
            Short.class,
            Character.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private static final ClassValue<Kind> OF_CLASS = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
            return classify(type);
        }
    };

    static Kind of(@Nullable Object object) {
        return object == null ? SCALAR : OF_CLASS.get(object.getClass());
    }

    static boolean isOurs(String className) {
        return className.startsWith("dev.tickscope.") || className.startsWith("org.joml.");
    }

    private static Kind classify(Class<?> type) {
        if (SCALARS.contains(type) || Enum.class.isAssignableFrom(type)) {
            return SCALAR;
        }
        if (type.isHidden()) {
            return LAMBDA;
        }
        if (type.isArray() || type == BitSet.class || EnumSet.class.isAssignableFrom(type)) {
            return CONTAINER;
        }
        if (isOurs(type.getName())) {
            return type.isRecord() ? RECORD : PLAIN;
        }
        if (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
            // The JDK hides the classes of its immutable collections.
            return Modifier.isPublic(type.getModifiers()) ? CONTAINER : FIXED;
        }
        return type == Optional.class ? FIXED : FOREIGN;
    }
}
