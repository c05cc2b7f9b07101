package dev.tickscope.recording.diff;

import dev.tickscope.recording.RecordJson;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds which of one entity's records on one tick have no equal on the other side, in whatever order they came. */
final class Pairing {
    /** Either side is null when nothing on it corresponds. */
    record Pair(@Nullable Entry left, @Nullable Entry right) {}

    private final Leeway leeway;

    Pairing(Leeway leeway) {
        this.leeway = leeway;
    }

    List<Pair> unequal(List<Entry> left, List<Entry> right) {
        int same = 0;
        while (same < Math.min(left.size(), right.size()) && equal(left.get(same), right.get(same))) {
            same++;
        }
        if (same == left.size() && same == right.size()) {
            return List.of();
        }
        Set<Entry> lefts = new LinkedHashSet<>(left.subList(same, left.size()));
        Set<Entry> rights = new LinkedHashSet<>(right.subList(same, right.size()));
        dropEquals(lefts, rights);
        List<Pair> pairs = new ArrayList<>();
        // Ids count a tick's records, so one more record shifts them, and a name says more.
        pairBy(List.of("name", "id"), lefts, rights, pairs);
        pairBy(List.of("name"), lefts, rights, pairs);
        pairBy(List.of(), lefts.size() == rights.size() ? lefts : new HashSet<>(), rights, pairs);
        lefts.forEach(entry -> pairs.add(new Pair(entry, null)));
        rights.forEach(entry -> pairs.add(new Pair(null, entry)));
        return pairs;
    }

    private boolean equal(Entry left, Entry right) {
        return Mismatch.find(left.record(), right.record(), leeway, 0) == null;
    }

    /** Sorting brings equals side by side, so that thousands of shuffled records cost little more than a pass. */
    private void dropEquals(Set<Entry> lefts, Set<Entry> rights) {
        Map<String, Deque<Entry>> candidates = new HashMap<>();
        for (Entry entry : sorted(rights)) {
            candidates
                    .computeIfAbsent(outline(entry), key -> new ArrayDeque<>())
                    .add(entry);
        }
        for (Entry entry : sorted(lefts)) {
            Iterator<Entry> others =
                    candidates.getOrDefault(outline(entry), new ArrayDeque<>()).iterator();
            while (lefts.contains(entry) && others.hasNext()) {
                Entry other = others.next();
                if (equal(entry, other)) {
                    others.remove();
                    lefts.remove(entry);
                    rights.remove(other);
                }
            }
        }
    }

    /** The same for any two records that are equal: all but the numbers that have a tolerance. */
    private String outline(Entry entry) {
        var text = new StringBuilder();
        outline(entry.record(), leeway, 0, text, new ArrayList<>());
        return text.toString();
    }

    private static void outline(
            JsonNode value, Leeway leeway, double inherited, StringBuilder text, List<Double> loose) {
        double tolerance = leeway.tolerance(inherited);
        if (leeway.isIgnored()) {
            return;
        }
        if (value.isObject()) {
            new TreeSet<>(value.propertyNames())
                    .forEach(key -> outline(value.path(key), leeway.child(key), tolerance, text, loose));
        } else if (value.isArray()) {
            for (int index = 0; index < value.size(); index++) {
                outline(value.path(index), leeway.element(Mismatch.step(value, index)), tolerance, text, loose);
            }
        } else if (value.isNumber() && tolerance > 0) {
            loose.add(RecordJson.meaning(value));
        } else {
            text.append(value.isNumber() ? Double.toString(RecordJson.meaning(value) + 0.0) : value.toString());
        }
    }

    /** By the numbers that have a tolerance. */
    private List<Entry> sorted(Set<Entry> entries) {
        Map<Entry, double[]> numbers = new HashMap<>();
        for (Entry entry : entries) {
            List<Double> loose = new ArrayList<>();
            outline(entry.record(), leeway, 0, new StringBuilder(), loose);
            numbers.put(entry, loose.stream().mapToDouble(Double::doubleValue).toArray());
        }
        return entries.stream()
                .sorted(Comparator.comparing(numbers::get, Arrays::compare))
                .toList();
    }

    private static void pairBy(List<String> keys, Set<Entry> lefts, Set<Entry> rights, List<Pair> pairs) {
        Function<Entry, List<JsonNode>> label =
                entry -> keys.stream().map(entry.record()::path).toList();
        Map<List<JsonNode>, Deque<Entry>> waiting = new HashMap<>();
        rights.forEach(entry -> waiting.computeIfAbsent(label.apply(entry), key -> new ArrayDeque<>())
                .add(entry));
        for (Entry entry : List.copyOf(lefts)) {
            Entry other =
                    waiting.getOrDefault(label.apply(entry), new ArrayDeque<>()).poll();
            if (other != null) {
                pairs.add(new Pair(entry, other));
                lefts.remove(entry);
                rights.remove(other);
            }
        }
    }
}
