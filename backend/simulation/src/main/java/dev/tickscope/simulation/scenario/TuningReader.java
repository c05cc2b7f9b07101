package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.scenario.document.Words;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Map;

/** Reads a {@code tuning} section. A key may be dotted, or nested word by word. */
final class TuningReader {
    private static final int MAX_KEYS = 1000;

    private TuningReader() {}

    static Tuning read(Section parent, Tuning base) {
        return parent.optional("tuning").map(section -> read(section, "", base)).orElse(base);
    }

    private static Tuning read(Value section, String prefix, Tuning base) {
        Tuning tuning = base;
        for (Map.Entry<String, Value> entry : section.entries(MAX_KEYS).entrySet()) {
            String key = prefix + entry.getKey();
            Value value = entry.getValue();
            if (value.hasKeys()) {
                tuning = read(value, key + ".", tuning);
            } else {
                Setting setting = find(key, value);
                tuning = tuning.with(setting, number(setting.unit(), value));
            }
        }
        return tuning;
    }

    private static Setting find(String key, Value value) {
        return SettingCatalog.ALL.stream()
                .filter(setting -> setting.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> value.wrong(Words.unknown(
                        "tuning key",
                        key,
                        SettingCatalog.ALL.stream().map(Setting::key).toList())));
    }

    private static double number(Setting.Unit unit, Value value) {
        return switch (unit) {
            case SWITCH -> value.flag() ? 1 : 0;
            case COUNT -> value.integer((int) unit.min, (int) unit.max);
            default -> value.number(unit.min, unit.max);
        };
    }
}
