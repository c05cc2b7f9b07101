package dev.tickscope.simulation.gore;

import dev.tickscope.simulation.blood.BloodObserver;
import dev.tickscope.simulation.decision.DecisionObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.world.Pawn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches one peer's gore. */
public interface GoreObserver extends BloodObserver, DecisionObserver {
    GoreObserver NONE = new GoreObserver() {};

    /**
     * @param reason one word for what broke it
     * @param with the joint that this one depends on
     * @param impulse in the world's frame, as it was given
     * @param velocity what the piece gained, in cm/s
     * @param mass of the piece, in kg
     */
    record Break(
            String joint,
            String parent,
            String reason,
            @Nullable String with,
            Vec3 at,
            Vec3 impulse,
            boolean velocityChange,
            Vec3 velocity,
            double mass,
            List<String> dependents) {}

    /** What follows, until {@link #handled}, happens to this pawn, because of the decision if one is made. */
    default void handling(Pawn pawn) {}

    default void handled() {}

    default void swappedMesh(Remains remains, boolean stoppedAnimation) {}

    default void broke(Remains remains, Break what) {}

    default void drained(String joint, double amount, double left) {}

    default void swappedWeights(Remains remains, List<String> joints) {}

    /** It moved, or something else about it is new. */
    default void changed(Remains remains) {}

    default void removed(Remains remains) {}
}
