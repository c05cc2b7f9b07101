package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.scenario.document.Words;
import dev.tickscope.simulation.world.InputScript;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Applies a fork's {@code inputs} to a scenario's document. What a pawn held before the fork, it still holds. */
final class InputsEdit {
    private InputsEdit() {}

    static Value apply(Value document, Value inputs, int tick) {
        Map<String, Value> pawns = new LinkedHashMap<>();
        LevelEdit.listOf(document, "pawns")
                .forEach(pawn -> pawns.put(pawn.get("name").map(Value::name).orElse(""), pawn));
        Value edited = document;
        for (Map.Entry<String, Value> entry : inputs.entries(Integer.MAX_VALUE).entrySet()) {
            String name = entry.getKey();
            Value pawn = pawns.get(name);
            if (pawn == null) {
                throw inputs.wrong(Words.unknown("pawn", name, List.copyOf(pawns.keySet())));
            }
            List<Value> script = new ArrayList<>(LevelEdit.listOf(pawn, "inputs"));
            script.removeIf(input -> tickOf(input) >= tick);
            script.addAll(fromTick(entry.getValue(), tick));
            edited = edited.withList(List.of("pawns", name, "inputs"), script).without(List.of("pawns", name, "bot"));
            // A bot respawns without saying so.
            if (pawn.get("respawns").isEmpty()
                    && pawn.get("bot").map(Value::flag).orElse(false)) {
                edited = edited.with(List.of("pawns", name, "respawns"), "true");
            }
        }
        return edited;
    }

    private static List<Value> fromTick(Value list, int tick) {
        List<Value> inputs = list.list(Integer.MAX_VALUE);
        // Read here first, so that an error counts them as the fork does and not as the joined script will.
        var unused = new InputScript.Builder();
        for (Value input : inputs) {
            ScriptReader.input(input, unused);
            if (tickOf(input) < tick) {
                throw input.wrong("its tick, " + tickOf(input) + ", is before the fork's, " + tick
                        + "; ticks count from the start of the session");
            }
        }
        return inputs;
    }

    static int tickOf(Value input) {
        return input.get("tick")
                .orElseThrow(() -> input.wrong("'tick' is missing"))
                .integer(0, Scenario.MAX_TICKS);
    }
}
