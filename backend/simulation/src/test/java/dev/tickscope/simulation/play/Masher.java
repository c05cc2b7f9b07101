package dev.tickscope.simulation.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded inputs of a player who presses everything, then lets go of it all. */
public final class Masher {
    private static final List<String> BUTTONS =
            List.of("action", "action", "action", "action", "aim", "crouch", "use", "fire", "teleport");
    private static final List<String> TAPS = List.of("forward", "back", "left", "right");
    private static final List<String> STICKS =
            List.of("1, 0", "1, 0", "1, 0", "0.7, 0.7", "0.7, -0.7", "0, 1", "0, -1", "-1, 0", "0.4, 0.1", "0, 0");

    private Masher() {}

    /** @param yaw the way that the player keeps turning back to */
    public static String inputs(long seed, int untilTick, int yaw) {
        Random random = new Random(seed);
        List<String> inputs = new ArrayList<>(List.of("{tick: 0, move: [1, 0]}"));
        for (int tick = 1 + random.nextInt(10); tick < untilTick; tick += 1 + random.nextInt(24)) {
            int roll = random.nextInt(20);
            if (roll < 11) {
                String button = pick(BUTTONS, random);
                int held = random.nextInt(4) == 0 ? 30 + random.nextInt(90) : 1 + random.nextInt(8);
                inputs.add("{tick: " + tick + ", press: " + button + "}");
                inputs.add("{tick: " + Math.min(untilTick, tick + held) + ", release: " + button + "}");
            } else if (roll < 16) {
                inputs.add("{tick: " + tick + ", move: [" + pick(STICKS, random) + "]}");
            } else if (roll < 19) {
                int turn = random.nextBoolean() ? 90 * random.nextInt(4) : random.nextInt(60) - 30;
                inputs.add("{tick: " + tick + ", look: [" + (yaw + turn) + ", " + (random.nextInt(40) - 20) + "]}");
            } else {
                inputs.add("{tick: " + tick + ", doubleTap: " + pick(TAPS, random) + "}");
            }
        }
        inputs.add("{tick: " + untilTick + ", move: [0, 0]}");
        return String.join(", ", inputs);
    }

    private static String pick(List<String> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
