package dev.tickscope.simulation.scenario.document;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mapping whose keys have all been found to be known. A key with no value counts as absent. */
public final class Section {
    private final Value whole;
    private final Map<String, Value> values;

    Section(Value whole, Map<String, Value> values) {
        this.whole = whole;
        this.values = values;
    }

    public Value whole() {
        return whole;
    }

    public Optional<Value> optional(String key) {
        return Optional.ofNullable(values.get(key)).filter(value -> !value.isEmpty());
    }

    public Value required(String key) {
        return optional(key).orElseThrow(() -> whole.wrong("'" + key + "' is missing"));
    }

    public List<Value> list(String key, int most) {
        return optional(key).map(value -> value.list(most)).orElse(List.of());
    }

    public List<Value> oneOrMany(String key, int most) {
        return optional(key).map(value -> value.oneOrMany(most)).orElse(List.of());
    }

    public Map<String, Value> entries(String key, int most) {
        return optional(key).map(value -> value.entries(most)).orElse(Map.of());
    }

    public double number(String key, double min, double max, double otherwise) {
        return optional(key).map(value -> value.number(min, max)).orElse(otherwise);
    }

    public int integer(String key, int min, int max, int otherwise) {
        return optional(key).map(value -> value.integer(min, max)).orElse(otherwise);
    }

    public double angle(String key) {
        return optional(key).map(Value::angle).orElse(0.0);
    }

    public boolean flag(String key) {
        return optional(key).map(Value::flag).orElse(false);
    }

    public String name(String key, String otherwise) {
        return optional(key).map(Value::name).orElse(otherwise);
    }
}
