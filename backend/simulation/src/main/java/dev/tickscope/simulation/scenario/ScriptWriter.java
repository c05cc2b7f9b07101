package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes entries of {@code inputs}. Three decimals are finer than a command's units, so they read back as they were. */
final class ScriptWriter {
    private ScriptWriter() {}

    /** The entry that turns one command into the other, if they differ. */
    static Optional<String> entry(int tick, Command before, Command now) {
        List<String> keys = new ArrayList<>();
        if (!now.stick().equals(before.stick())) {
            keys.add("move: " + pair(now.stick().forward(), now.stick().right()));
        }
        if (now.yawUnits() != before.yawUnits() || now.pitchUnits() != before.pitchUnits()) {
            keys.add("look: " + pair(now.yaw(), now.pitch()));
        }
        buttons(now.buttons() & ~before.buttons()).ifPresent(names -> keys.add("press: " + names));
        buttons(before.buttons() & ~now.buttons()).ifPresent(names -> keys.add("release: " + names));
        if (now.doubleTap() != null) {
            keys.add("doubleTap: " + word(now.doubleTap()));
        }
        if (now.request() != null) {
            keys.add("request: " + now.request());
        }
        return keys.isEmpty() ? Optional.empty() : Optional.of("{tick: " + tick + ", " + String.join(", ", keys) + "}");
    }

    private static String pair(double first, double second) {
        return "[" + Numbers.text(first) + ", " + Numbers.text(second) + "]";
    }

    private static Optional<String> buttons(int bits) {
        List<String> names = Arrays.stream(Button.values())
                .filter(button -> button.isIn(bits))
                .map(ScriptWriter::word)
                .toList();
        return names.size() > 1 ? Optional.of(names.toString()) : names.stream().findFirst();
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
