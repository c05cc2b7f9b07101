package dev.tickscope.recording.simulator;

import dev.tickscope.recording.InvalidInputException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A scenario in which one pawn's inputs come from a person. It is played once, and used by one thread at a time. */
public interface LiveScenario {
    /** Its {@code ticks} are the most that may be played. */
    Simulation simulation();

    /** The {@code pawn}, the {@code peer} that controls it, and its {@code look} as {@code [yaw, pitch]}. */
    ObjectNode player();

    /**
     * Queues what the person did.
     *
     * @param input as a scenario would give it for a pawn, but without a tick
     * @throws InvalidInputException when it is wrong, or too many are waiting
     */
    void input(JsonNode input);

    /** Forgets what is queued, and queues the release of the stick and of every button. */
    void letGo();

    /** Gives a tick its share of the queue. Call it for each tick, before that is simulated. */
    void feed(int tick);

    /** An ordinary scenario, whose records are those of the ticks that have been fed. */
    byte[] scenario();
}
