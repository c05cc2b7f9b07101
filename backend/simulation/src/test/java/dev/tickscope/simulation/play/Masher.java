package dev.tickscope.simulation.play;

import dev.tickscope.simulation.hunt.RandomPlayer;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The hunt's random player with a fixed choice of buttons, as text for a {@link Script}. */
public final class Masher {
    private static final List<String> BUTTONS =
            List.of("action", "action", "action", "action", "aim", "crouch", "use", "fire", "teleport");

    private Masher() {}

    public static String inputs(long seed, int untilTick, int yaw) {
        return new RandomPlayer(BUTTONS)
                .inputs(seed, untilTick, yaw)
                .valueStream()
                .map(JsonNode::toString)
                .collect(Collectors.joining(", "));
    }
}
