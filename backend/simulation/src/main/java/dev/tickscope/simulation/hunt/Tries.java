package dev.tickscope.simulation.hunt;

import dev.tickscope.simulation.abilities.Abilities;
import dev.tickscope.simulation.abilities.Ability;
import dev.tickscope.simulation.math.Dice;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes the scenarios that a hunt tries. Each depends on the seed and its number alone. */
final class Tries {
    /** Long enough for several cooldowns. */
    private static final double PLAY_SECONDS = 12;
    /** Long enough to tell that a move will not end, or that peers will not converge. */
    private static final double SETTLE_SECONDS = 7;

    private static final List<Button> BUTTONS = List.of(Button.values());
    private static final List<Button> ABILITIES =
            Abilities.ALL.stream().map(Ability::button).toList();
    private static final int SEEDS = 1_000_000;

    private final ObjectNode base;
    private final Scenario scenario;
    private final List<Integer> freePawns;
    private final boolean faults;
    private final Dice dice;

    /** @param freePawns those whose inputs are the hunt's to choose */
    Tries(ObjectNode base, Scenario scenario, List<Integer> freePawns, Hunt.Options options) {
        this.base = base;
        this.scenario = scenario;
        this.freePawns = freePawns;
        this.faults = options.faults();
        this.dice = Dice.of(options.seed(), "hunt", "");
    }

    /** The first is the scenario as it was given. */
    ObjectNode make(int number) {
        ObjectNode draft = Edits.copy(base);
        if (number == 0) {
            return draft;
        }
        Random random = new Random(Double.doubleToLongBits(dice.roll(number)));
        // Expectations are about a run of the scenario's own length.
        int playTicks = scenario.ticks() - 1;
        if (!draft.has("expect")) {
            playTicks = Math.max(playTicks, scenario.tuning().steps(PLAY_SECONDS));
            draft.put(
                    "ticks",
                    Math.min(Scenario.MAX_TICKS, playTicks + scenario.tuning().steps(SETTLE_SECONDS)));
        }
        draft.put("seed", random.nextInt(SEEDS));
        for (int pawn : freePawns) {
            int yaw = (int) scenario.pawns().get(pawn).yaw();
            ArrayNode inputs = new RandomPlayer(someButtons(random)).inputs(random.nextLong(), playTicks, yaw);
            int turn = number + pawn;
            if (turn % 2 == 0) {
                // An ability's mistakes show only on the few steps around the end of its cooldown.
                List<Button> buttons = turn % 4 == 0 ? BUTTONS : ABILITIES;
                RandomPlayer.hammer(buttons.get(turn / 4 % buttons.size()).word, playTicks, random, inputs);
            }
            ((ObjectNode) draft.path("pawns").path(pawn)).set("inputs", inputs);
        }
        if (faults) {
            for (JsonNode client : draft.path("clients")) {
                Faults.deal((ObjectNode) client, playTicks, random);
            }
        }
        return draft;
    }

    /** A player who keeps to a few buttons gets further with them than one who presses all. */
    private static List<String> someButtons(Random random) {
        List<Button> buttons = new ArrayList<>();
        int kinds = 1 + random.nextInt(BUTTONS.size());
        for (int kind = 0; kind < kinds; kind++) {
            // Most moves begin with the action button.
            buttons.add(random.nextInt(3) == 0 ? Button.ACTION : RandomPlayer.pick(BUTTONS, random));
        }
        return buttons.stream().map(button -> button.word).toList();
    }
}
