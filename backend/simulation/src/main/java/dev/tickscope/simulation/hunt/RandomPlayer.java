package dev.tickscope.simulation.hunt;

import java.util.List;
import java.util.Random;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Seeded inputs of a player who presses everything, then lets go of it all.
 *
 * @param buttons one that is listed twice is pressed twice as often
 */
public record RandomPlayer(List<String> buttons) {
    private static final int MAX_HAMMER_TICKS = 3600;
    private static final List<String> TAPS = List.of("forward", "back", "left", "right");
    private static final List<String> STICKS =
            List.of("1 0", "1 0", "1 0", "0.7 0.7", "0.7 -0.7", "0 1", "0 -1", "-1 0", "0.4 0.1", "0 0");

    /** @param yaw the way that the player keeps turning back to */
    public ArrayNode inputs(long seed, int untilTick, int yaw) {
        Random random = new Random(seed);
        ArrayNode inputs = JsonNodeFactory.instance.arrayNode();
        move(at(0, inputs), "1 0");
        for (int tick = 1 + random.nextInt(10); tick < untilTick; tick += 1 + random.nextInt(24)) {
            int roll = random.nextInt(20);
            if (roll < 11) {
                String button = pick(buttons, random);
                int held = random.nextInt(4) == 0 ? 30 + random.nextInt(90) : 1 + random.nextInt(8);
                at(tick, inputs).put("press", button);
                at(Math.min(untilTick, tick + held), inputs).put("release", button);
            } else if (roll < 16) {
                move(at(tick, inputs), pick(STICKS, random));
            } else if (roll < 19) {
                int turn = random.nextBoolean() ? 90 * random.nextInt(4) : random.nextInt(60) - 30;
                at(tick, inputs).putArray("look").add(yaw + turn).add(random.nextInt(40) - 20);
            } else {
                at(tick, inputs).put("doubleTap", pick(TAPS, random));
            }
        }
        move(at(untilTick, inputs), "0 0");
        return inputs;
    }

    /** Adds taps so close together that some fall on the edges of a cooldown or a move. */
    static void hammer(String button, int untilTick, Random random, ArrayNode inputs) {
        for (int tick = random.nextInt(30);
                tick < Math.min(untilTick, MAX_HAMMER_TICKS);
                tick += 2 + random.nextInt(5)) {
            at(tick, inputs).put("press", button).put("release", button);
        }
    }

    private static ObjectNode at(int tick, ArrayNode inputs) {
        return inputs.addObject().put("tick", tick);
    }

    private static void move(ObjectNode input, String stick) {
        List.of(stick.split(" ", -1)).forEach(input.putArray("move")::add);
    }

    static <T> T pick(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
