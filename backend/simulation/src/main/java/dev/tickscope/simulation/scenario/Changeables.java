package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Changeable;
import dev.tickscope.recording.simulator.Changeable.ChangeableSetting;
import dev.tickscope.recording.simulator.Changeable.LevelPart;
import dev.tickscope.recording.simulator.Changeable.PawnScript;
import dev.tickscope.simulation.net.ClientSpec;
import dev.tickscope.simulation.net.link.LinkConditions;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists what a fork can change, under the keys that change it. */
final class Changeables {
    private static final int MAX_INPUTS = 2000;

    private final List<ChangeableSetting> settings = new ArrayList<>();

    private Changeables() {}

    static Changeable of(Value document, Scenario scenario, int tick, AssetSource assets) {
        var found = new Changeables();
        Map<String, Value> clients = document.get("clients")
                .map(all -> all.entries(Integer.MAX_VALUE))
                .orElse(Map.of());
        for (ClientSpec client : scenario.clients()) {
            found.addClient(client, Optional.ofNullable(clients.get(client.name())), scenario.tuning());
        }
        SettingCatalog.ALL.forEach(
                setting -> found.addTuning("", setting, scenario.tuning().get(setting), setting.defaultValue()));
        found.add("ticks", "run", scenario.ticks(), scenario.ticks(), "", "How long the run is.");
        return new Changeable(
                found.settings,
                LevelEdit.listOf(document, "pawns").stream()
                        .map(pawn -> script(pawn, tick))
                        .toList(),
                parts(LevelEdit.withIncluded(document, assets)));
    }

    private void addClient(ClientSpec client, Optional<Value> written, Tuning server) {
        String path = "clients." + client.name() + ".";
        Optional<Value> keys = written.filter(Value::hasKeys);
        Optional<Value> up = keys.flatMap(own -> own.get("up"));
        Optional<Value> down = keys.flatMap(own -> own.get("down"));
        // A direction's own figures would overrule those that are set for both.
        if (up.isEmpty() && down.isEmpty()) {
            addFigures(path, client.up());
        } else {
            addFigures(path + "up.", client.up());
            addWindows(path + "up.", up);
            addFigures(path + "down.", client.down());
            addWindows(path + "down.", down);
        }
        addWindows(path, keys);
        add(path + "sendRate", "link", client.sendRate(), server.tickRate(), "/s", "Packets a second.");
        for (Setting setting : SettingCatalog.ALL) {
            if (client.tuning().get(setting) != server.get(setting)) {
                addTuning(path + "tuning.", setting, client.tuning().get(setting), server.get(setting));
            }
        }
    }

    private void addFigures(String path, LinkConditions link) {
        add(path + "latencyMs", "link", link.latencyMs(), 0, "ms", "One way, rounded up to whole ticks.");
        add(path + "jitterMs", "link", link.jitterMs(), 0, "ms", "Each packet takes up to this much longer.");
        add(path + "loss", "link", link.loss(), 0, "", "The share of packets that are lost, from 0 to 1.");
        add(path + "duplication", "link", link.duplication(), 0, "", "The share of packets that come twice.");
    }

    private void addWindows(String path, Optional<Value> link) {
        addList(path, "outages", link, "Packets sent on these ticks are lost: [{from: 0, to: 60}].");
        addList(path, "spikes", link, "Packets sent on these ticks take longer: [{from: 0, to: 60, extraMs: 200}].");
    }

    private void addList(String path, String key, Optional<Value> link, String meaning) {
        List<Value> items = link.map(own -> LevelEdit.listOf(own, key)).orElse(List.of());
        add(path + key, "link", trees(items.stream()), List.of(), "", meaning);
    }

    private void addTuning(String path, Setting setting, double value, double usual) {
        if (setting.unit() == Setting.Unit.SWITCH) {
            add(path + setting.key(), "tuning", value != 0, usual != 0, "", setting.meaning());
        } else {
            add(path + setting.key(), "tuning", value, usual, setting.unit().symbol, setting.meaning());
        }
    }

    private void add(String key, String group, Object value, Object usual, String unit, String meaning) {
        settings.add(new ChangeableSetting(key, group, value, usual, unit, meaning));
    }

    private static PawnScript script(Value pawn, int tick) {
        List<Value> later = LevelEdit.listOf(pawn, "inputs").stream()
                .filter(input -> InputsEdit.tickOf(input) >= tick)
                .toList();
        return new PawnScript(
                pawn.get("name").map(Value::name).orElse(""),
                pawn.get("bot").isPresent(),
                trees(later.stream().limit(MAX_INPUTS)),
                Math.max(0, later.size() - MAX_INPUTS));
    }

    private static List<LevelPart> parts(Value document) {
        return LevelEdit.NAMED_LISTS.stream()
                .flatMap(list -> LevelEdit.partsOf(document, list).stream()
                        .map(part -> new LevelPart(list, LevelEdit.nameOf(part), part.tree())))
                .toList();
    }

    private static List<Object> trees(Stream<Value> values) {
        return values.<Object>map(Value::tree).toList();
    }
}
