package dev.tickscope.simulation.world;

import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** A player's inputs over time. Each holds until it is changed. */
public final class InputScript {
    /** @param pressed the buttons that were pressed on this very tick */
    public record Input(Command command, int pressed) {}

    private final NavigableMap<Integer, Input> byTick;

    private InputScript(NavigableMap<Integer, Input> byTick) {
        this.byTick = byTick;
    }

    public Input at(int tick) {
        Map.Entry<Integer, Input> latest = Objects.requireNonNull(byTick.floorEntry(tick));
        return latest.getKey() == tick
                ? latest.getValue()
                : new Input(latest.getValue().command().held(), 0);
    }

    /** Takes changes in any order of ticks. */
    public static final class Builder {
        private record Change(int tick, UnaryOperator<Command> apply, int pressed) {}

        private record Edge(int tick, Button button, boolean down) {}

        private final List<Change> changes = new ArrayList<>();
        private final List<Edge> edges = new ArrayList<>();

        public void change(int tick, UnaryOperator<Command> change) {
            changes.add(new Change(tick, change, 0));
        }

        public void button(int tick, Button button, boolean down) {
            edges.add(new Edge(tick, button, down));
        }

        public InputScript build(double initialYaw) {
            InputScript script = new InputScript(new TreeMap<>(Map.of(0, new Input(Command.idle(initialYaw), 0))));
            appendTo(script);
            return script;
        }

        /** For a script that grows while it is played. These changes must not come before any that it has. */
        public void appendTo(InputScript script) {
            List<Change> all = new ArrayList<>(changes);
            all.addAll(buttonChanges());
            all.sort(Comparator.comparingInt(Change::tick));
            for (Change change : all) {
                Input soFar = script.at(change.tick());
                script.byTick.put(
                        change.tick(),
                        new Input(change.apply().apply(soFar.command()), soFar.pressed() | change.pressed()));
            }
        }

        /** A button changes once a tick at most, so a press and release on one tick is a tap and not nothing. */
        private List<Change> buttonChanges() {
            Map<Button, Integer> lastChange = new EnumMap<>(Button.class);
            List<Change> result = new ArrayList<>();
            for (Edge edge :
                    edges.stream().sorted(Comparator.comparingInt(Edge::tick)).toList()) {
                int tick = Math.max(edge.tick(), lastChange.getOrDefault(edge.button(), -1) + 1);
                lastChange.put(edge.button(), tick);
                int bit = edge.button().bit;
                result.add(new Change(
                        tick,
                        command ->
                                command.withButtons(edge.down() ? command.buttons() | bit : command.buttons() & ~bit),
                        edge.down() ? bit : 0));
            }
            return result;
        }
    }
}
