package dev.tickscope.simulation.abilities;

import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Surroundings;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * The extension point for a predicted ability. It travels in the custom bits of a move's compressed flags, and its
 * state is saved, corrected and replayed with the pawn's, so the prediction code knows nothing of it.
 */
public interface Ability<S extends Record> {
    Button button();

    /** The custom flags that it owns, each with the name to show for it. */
    List<Flag> flags();

    record Flag(int bit, String name) {}

    /** Its state when nothing has happened. */
    S clear();

    /** On the controlling peer, before a new move: what the move should carry. */
    S capture(S state, boolean pressed, Surroundings around);

    int writeFlags(S captured);

    /** On the controlling peer, before it runs or reruns a move that it saved. */
    S restore(Step step, S state, int flags);

    /** On the server, before it runs a move that it received. */
    S readFlags(Step step, S state, int flags);

    S afterMovement(Step step, S state);

    /** Names the figures of its state that two peers should agree on. */
    void describe(S state, ObjLongConsumer<String> figure);
}
