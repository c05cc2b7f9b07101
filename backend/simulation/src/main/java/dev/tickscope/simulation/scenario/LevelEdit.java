package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.scenario.document.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies a fork's {@code level} to a scenario's document: it takes parts out, replaces them and adds them, by name. */
final class LevelEdit {
    private static final String LEVEL = "level";
    private static final String REMOVE = "remove";
    static final List<String> NAMED_LISTS = List.of("boxes", "meshes", "cover", "props", "items");
    /** Reading the level bounds each list. */
    private static final int ANY = Integer.MAX_VALUE;

    private LevelEdit() {}

    /** @param strict whether each name to remove must be there, as it must on the fork's own tick */
    static Value apply(Value document, Value edit, AssetSource assets, boolean strict) {
        Section changes = edit.section(
                Stream.concat(NAMED_LISTS.stream(), Stream.of(REMOVE)).toList());
        List<Value> removals = changes.oneOrMany(REMOVE, ANY);
        Set<String> removed = removals.stream().map(Value::name).collect(Collectors.toSet());
        Set<String> known = new LinkedHashSet<>();
        Value edited = withIncluded(document, assets);
        for (String list : NAMED_LISTS) {
            List<Value> parts = partsOf(edited, list);
            parts.forEach(part -> known.add(nameOf(part)));
            parts.removeIf(part -> removed.contains(nameOf(part)));
            edited = edited.withList(List.of(LEVEL, list), replaced(parts, changes.list(list, ANY)));
        }
        for (Value name : removals) {
            if (strict && !known.contains(name.name())) {
                throw name.wrong(Words.unknown("part of the level", name.name(), List.copyOf(known)));
            }
        }
        return edited;
    }

    /** A part takes the place of those with its name, so that the others keep their indices. */
    private static List<Value> replaced(List<Value> parts, List<Value> changes) {
        Map<String, List<Value>> byName = changes.stream().collect(Collectors.groupingBy(LevelEdit::nameOf));
        Set<String> placed = new HashSet<>();
        List<Value> result = new ArrayList<>();
        for (Value part : parts) {
            List<Value> successors = byName.get(nameOf(part));
            if (successors == null) {
                result.add(part);
            } else if (placed.add(nameOf(part))) {
                result.addAll(successors);
            }
        }
        changes.stream().filter(change -> !placed.contains(nameOf(change))).forEach(result::add);
        return result;
    }

    static List<Value> partsOf(Value document, String list) {
        return named(list, document.get(LEVEL).map(level -> listOf(level, list)).orElse(List.of()));
    }

    /** Writes down the names that parts get from their places, which would otherwise shift. */
    private static List<Value> named(String list, List<Value> parts) {
        List<Value> named = new ArrayList<>();
        for (Value part : parts) {
            String byPlace = (list.equals("boxes") ? "box " : "cover ") + named.size();
            named.add(nameOf(part).isEmpty() ? part.with(List.of("name"), byPlace) : part);
        }
        return named;
    }

    static String nameOf(Value part) {
        return part.get("name").or(() -> part.get("file")).map(Value::name).orElse("");
    }

    /** The same level, with the file that it includes written out. */
    static Value withIncluded(Value document, AssetSource assets) {
        Optional<Value> file = document.get(LEVEL).flatMap(level -> level.get("include"));
        if (file.isEmpty()) {
            return document;
        }
        String name = file.get().text();
        Value own = document.get(LEVEL).orElseThrow().without(List.of("include"));
        Value whole = Value.parse(assets.find(name).orElseThrow(() -> file.get().wrong("there is no such file")), name);
        for (String key : own.entries(ANY).keySet()) {
            Optional<Value> value = own.get(key);
            if (value.isPresent()) {
                whole = joined(whole, key, value.get());
            }
        }
        return document.with(List.of(LEVEL), whole);
    }

    private static Value joined(Value level, String key, Value own) {
        if (own.isList()) {
            return level.withList(
                    List.of(key),
                    Stream.concat(listOf(level, key).stream(), own.list(ANY).stream())
                            .toList());
        }
        if (!own.hasKeys()) {
            return level.with(List.of(key), own);
        }
        Value joined = level;
        for (Map.Entry<String, Value> entry : own.entries(ANY).entrySet()) {
            joined = joined.with(List.of(key, entry.getKey()), entry.getValue());
        }
        return joined;
    }

    static List<Value> listOf(Value owner, String key) {
        return owner.get(key).map(list -> list.list(ANY)).orElse(List.of());
    }
}
