package dev.tickscope.simulation.snapshot;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sees every collection, map and array as a list of parts: a map's are its keys and values in turn. */
final class Containers {
    /** Stands for an object that the scenario no longer has, such as a prop that a fork took out. */
    static final Object GONE = new Object();

    private Containers() {}

    /** An array of primitives has one part: a copy of itself. */
    static List<@Nullable Object> parts(Object container) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (container instanceof Collection<?> collection) {
            parts.addAll(collection);
        } else if (container instanceof Map<?, ?> map) {
            map.forEach((key, value) -> Collections.addAll(parts, key, value));
        } else if (container instanceof Object[] array) {
            Collections.addAll(parts, array);
        } else if (container instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        } else if (container instanceof BitSet bits) {
            parts.add(bits.toLongArray());
        } else {
            Object copy = Array.newInstance(container.getClass().getComponentType(), Array.getLength(container));
            System.arraycopy(container, 0, copy, 0, Array.getLength(container));
            parts.add(copy);
        }
        return parts;
    }

    static boolean holdsPrimitives(Object container) {
        return container instanceof BitSet || (container.getClass().isArray() && !(container instanceof Object[]));
    }

    /** Whether the container holds the very objects that it held when {@code parts} were taken. */
    static boolean stillHolds(Object container, List<@Nullable Object> parts) {
        List<@Nullable Object> now = parts(container);
        if (holdsPrimitives(container)) {
            return Objects.deepEquals(now.get(0), parts.get(0));
        }
        return now.size() == parts.size() && IntStream.range(0, now.size()).allMatch(i -> now.get(i) == parts.get(i));
    }

    /** An array keeps its length, which a setting may have changed. */
    @SuppressWarnings("unchecked") // The parts came out of a container of the same type.
    static void fill(Object container, List<@Nullable Object> parts) {
        if (container instanceof Collection<?> collection) {
            collection.clear();
            parts.stream().filter(part -> part != GONE).forEach(((Collection<@Nullable Object>) collection)::add);
        } else if (container instanceof Map<?, ?> map) {
            map.clear();
            for (int index = 0; index < parts.size(); index += 2) {
                if (parts.get(index) != GONE && parts.get(index + 1) != GONE) {
                    ((Map<@Nullable Object, @Nullable Object>) map).put(parts.get(index), parts.get(index + 1));
                }
            }
        } else if (container instanceof Object[] array) {
            for (int index = 0; index < Math.min(array.length, parts.size()); index++) {
                array[index] = parts.get(index) == GONE ? null : parts.get(index);
            }
        } else if (container instanceof BitSet bits) {
            bits.clear();
            bits.or(BitSet.valueOf((long[]) Objects.requireNonNull(parts.get(0))));
        } else {
            Object from = Objects.requireNonNull(parts.get(0));
            System.arraycopy(from, 0, container, 0, Math.min(Array.getLength(from), Array.getLength(container)));
        }
    }

    /** What {@link #empty} needs beside the class: an array's length, a comparator, or a constant of an enum. */
    static @Nullable Object setup(Object container) {
        if (container instanceof SortedMap<?, ?> map) {
            return map.comparator();
        }
        if (container instanceof SortedSet<?> set) {
            return set.comparator();
        }
        if (container instanceof java.util.PriorityQueue<?> queue) {
            return queue.comparator();
        }
        if (container instanceof EnumMap<?, ?> map) {
            return map.keySet().stream().findFirst().orElse(null);
        }
        if (container instanceof EnumSet<?> set) {
            return (set.isEmpty() ? EnumSet.complementOf(set) : set).iterator().next();
        }
        return container.getClass().isArray() ? Array.getLength(container) : null;
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // An enum's class is only known at run time.
    static Object empty(Class<?> type, @Nullable Object setup) {
        if (setup instanceof Integer length) {
            return Array.newInstance(type.getComponentType(), length);
        }
        if (setup instanceof Comparator<?> order) {
            return Members.reflect(() -> type.getConstructor(Comparator.class).newInstance(order));
        }
        if (setup instanceof Enum<?> constant) {
            Class keys = constant.getDeclaringClass();
            return type == EnumMap.class ? new EnumMap(keys) : EnumSet.noneOf(keys);
        }
        // An empty EnumMap does not tell its keys' class, and a TreeMap orders them in the same way.
        return type == EnumMap.class
                ? new TreeMap<>()
                : Members.reflect(() -> type.getConstructor().newInstance());
    }

    /** Like the container of class {@code type} that these parts came from, and in the same order. */
    static Object fixed(Class<?> type, List<@Nullable Object> parts) {
        if (type == Optional.class) {
            return parts.stream().filter(part -> part != GONE).findFirst();
        }
        if (Map.class.isAssignableFrom(type)) {
            Map<Object, Object> map = new LinkedHashMap<>();
            fill(map, parts);
            return Collections.unmodifiableMap(map);
        }
        if (Set.class.isAssignableFrom(type)) {
            Set<Object> set = new LinkedHashSet<>();
            fill(set, parts);
            return Collections.unmodifiableSet(set);
        }
        return parts.stream().filter(part -> part != GONE).toList();
    }
}
