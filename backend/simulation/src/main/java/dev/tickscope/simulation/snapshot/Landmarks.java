package dev.tickscope.simulation.snapshot;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Names objects by the way that leads to them, such as {@code match/worlds/0/pawns/1}. The same way in another
 * process, or in a match that was built with other settings, leads to the object that plays the same part.
 * Plain values have no names, since copying them does as well.
 */
public final class Landmarks {
    private record Named(Object object, String name) {}

    private final @Nullable Landmarks outer;
    private final List<Class<?>> sealed;
    private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    private final Map<String, Object> objects = new HashMap<>();
    private final List<Object> inOrder = new ArrayList<>();
    private final Deque<Named> waiting = new ArrayDeque<>();

    private Landmarks(@Nullable Landmarks outer, List<Class<?>> sealed) {
        this.outer = outer;
        this.sealed = sealed;
    }

    /**
     * What static fields hold, in the packages below {@code inPackage}.
     *
     * @param sealed large classes that never change, whose insides nothing else refers to
     */
    public static Landmarks ofConstants(GameClasses classes, String inPackage, List<Class<?>> sealed) {
        var constants = new Landmarks(null, sealed);
        for (String name : classes.names()) {
            // The classes at the top keep these very landmarks, and this package has only caches.
            if (name.matches(Pattern.quote(inPackage) + "\\.(?!snapshot\\.)[a-z]+\\..*")) {
                for (Field field : Members.reflect(() -> Class.forName(name)).getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        field.setAccessible(true);
                        constants.walk(name + "#" + field.getName(), Members.get(field, null));
                    }
                }
            }
        }
        return constants;
    }

    /** These, and all that {@code root} leads to. */
    public Landmarks with(String name, Object root) {
        var more = new Landmarks(this, sealed);
        more.walk(name, root);
        return more;
    }

    /** These, and one object whose insides are no concern of a snapshot. */
    public Landmarks withSealed(String name, Object object) {
        var more = new Landmarks(this, sealed);
        more.name(object, name);
        return more;
    }

    @Nullable
    String nameOf(Object object) {
        String name = names.get(object);
        return name != null || outer == null ? name : outer.nameOf(object);
    }

    Object find(String name) {
        Object object = objects.get(name);
        return object != null ? object : outer == null ? Containers.GONE : outer.find(name);
    }

    /** Those that the last {@link #with} added. */
    List<Object> own() {
        return inOrder;
    }

    /** Breadth first, so that an object goes by its shortest way. */
    private void walk(String name, @Nullable Object root) {
        visit(root, () -> name);
        while (!waiting.isEmpty()) {
            Named next = waiting.remove();
            visitParts(next.object(), next::name);
        }
    }

    /** Returns whether it is, or holds, something that has a name. */
    private boolean visit(@Nullable Object object, Supplier<String> way) {
        Kind kind = Kind.of(object);
        if (object == null || kind == Kind.SCALAR) {
            return false;
        }
        if (nameOf(object) != null) {
            objects.putIfAbsent(way.get(), object);
        } else if (kind == Kind.FOREIGN || sealed.contains(object.getClass())) {
            name(object, way.get());
        } else if (kind == Kind.RECORD || kind == Kind.FIXED) {
            boolean holdsNamed = visitParts(object, way);
            if (holdsNamed && kind == Kind.RECORD) {
                name(object, way.get());
            }
            return holdsNamed;
        } else {
            waiting.add(new Named(object, name(object, way.get())));
        }
        return true;
    }

    private String name(Object object, String way) {
        // Two elements of a list may go by one name.
        String name = objects.containsKey(way) ? way + "~" + inOrder.size() : way;
        names.put(object, name);
        objects.put(name, object);
        inOrder.add(object);
        return name;
    }

    private boolean visitParts(Object object, Supplier<String> way) {
        boolean any = false;
        for (Map.Entry<String, Object> part : partsOf(object)) {
            any |= visit(part.getValue(), () -> way.get() + "/" + part.getKey());
        }
        return any;
    }

    private List<Map.Entry<String, Object>> partsOf(Object object) {
        List<Map.Entry<String, Object>> parts = new ArrayList<>();
        Kind kind = Kind.of(object);
        if (object instanceof Map<?, ?> map) {
            map.forEach((key, value) -> add(parts, value, () -> stepFor(key, parts.size())));
            // Some maps have another order in each process.
            parts.sort(Map.Entry.comparingByKey());
        } else if (kind != Kind.CONTAINER && kind != Kind.FIXED) {
            Members.of(object.getClass()).stream()
                    .filter(field -> !field.isAnnotationPresent(Refilled.class))
                    .forEach(field -> add(parts, Members.get(field, object), field::getName));
        } else if (!Containers.holdsPrimitives(object)) {
            Containers.parts(object).forEach(element -> add(parts, element, () -> stepFor(element, parts.size())));
        }
        return parts;
    }

    private static void add(List<Map.Entry<String, Object>> parts, @Nullable Object part, Supplier<String> step) {
        if (part != null && Kind.of(part) != Kind.SCALAR) {
            parts.add(Map.entry(step.get(), part));
        }
    }

    /** A map's key, or the name of a record in a list, stays when a fork takes out what came before it. */
    private static String stepFor(@Nullable Object key, int index) {
        if (key != null && Kind.of(key) == Kind.RECORD) {
            return Members.of(key.getClass()).stream()
                    .filter(field -> field.getName().equals("name") && field.getType() == String.class)
                    .map(field -> String.valueOf(Members.get(field, key)))
                    .findFirst()
                    .orElseGet(() -> Integer.toString(index));
        }
        return Kind.of(key) == Kind.SCALAR ? String.valueOf(key) : Integer.toString(index);
    }
}
