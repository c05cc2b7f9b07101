package dev.tickscope.recording.simulator;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.query.Expectation;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A loaded scenario. It is immutable, and safe to share between threads. */
public interface Simulation {
    /** The stream's header: {@code type: session}, with {@code name}, {@code tickRate} and {@code peers}. */
    ObjectNode header();

    /** A run records ticks 0 to {@code ticks() - 1}. */
    int ticks();

    /** The files that records refer to, such as the level's meshes as they collide, by name. */
    SortedMap<String, byte[]> assets();

    List<Expectation> expectations();

    /** The pawns that a person could play. */
    default List<String> pawns() {
        return List.of();
    }

    Run start(RecordWriter out);

    /**
     * This simulation with one more fork. It is the same as this one before the fork's tick.
     *
     * @throws InvalidInputException when a change is wrong, or cannot be made in the middle of a run
     */
    default Simulation fork(Fork fork, AssetSource assets) {
        throw new InvalidInputException("this game cannot be forked");
    }

    /** What a fork at this tick can change. */
    default Changeable changeable(int tick, AssetSource assets) {
        return Changeable.NOTHING;
    }

    /**
     * A run whose next step is {@code tick}, and which can {@link Run#save}. It simulates the ticks up to there
     * without recording them.
     *
     * @param from taken by these rules, no later than {@code tick}; without one it starts from tick 0
     * @param earlier the timeline's records as they were known before {@code tick}, which the run reads as it goes on
     */
    default Run resume(@Nullable Snapshot from, int tick, RecordSource earlier, RecordWriter out) {
        if (tick != 0) {
            throw new UnsupportedOperationException("this game only starts at tick 0");
        }
        return start(out);
    }

    /**
     * Asks one line check of a recorded world, and writes the answer as one {@code check} record.
     *
     * @param request {@code shape}, {@code start}, {@code end}, {@code extent}, {@code flags} and {@code peer}
     * @param states the state records of all peers that are in force at {@code tick}
     * @throws InvalidInputException when the request is wrong
     */
    void ask(JsonNode request, long tick, List<ObjectNode> states, RecordWriter out);

    /** One playing of the scenario, on one thread. */
    interface Run {
        /** Simulates and records the next tick. */
        void step();

        /** The state before the next step, if this run can give it. */
        default Optional<Snapshot> save() {
            return Optional.empty();
        }
    }
}
