package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stooping for an item at the feet. */
public final class Pickup extends SpecialMove<Pickup.Plan> {
    public static final String NAME = "Pickup";

    static final Setting REACH = CENTIMETRES.setting("pickup.reach", 80, "From the pawn's feet to the item.");
    static final Setting DURATION = SECONDS.setting("pickup.duration", 0.6, "The item is taken when this has passed.");

    /** An item within this many reaches is what the player meant, though it may be too far. */
    private static final double NOTICED = 2;

    /** @param item null when it was forced with nothing in reach */
    public record Plan(@Nullable String item) {}

    Pickup() {
        super(NAME, Plan.class);
    }

    public static boolean isMeant(Step step) {
        return nearestWithin(step, NOTICED * step.get(REACH)).isPresent();
    }

    /** Leaves out the pawn's last item, which a client still sees until the server's word arrives. */
    private static Optional<Item> nearestWithin(Step step, double reach) {
        return step.around.items().stream()
                .filter(item -> !item.name().equals(step.state.lastItem) && distance(step, item) <= reach)
                .min(Comparator.comparingDouble(item -> distance(step, item)));
    }

    private static double distance(Step step, Item item) {
        return item.position().distance(step.state.feet());
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        Optional<Item> nearest = nearestWithin(step, Double.POSITIVE_INFINITY);
        if (!Conditions.walkingOutOfCover(step, evidence)
                || !evidence.holds("there is an item", nearest.isPresent(), "there is no item left")) {
            return Optional.empty();
        }
        return nearest.filter(item ->
                        evidence.atMost("distance to " + item.name(), distance(step, item), step.get(REACH), "cm"))
                .map(item -> new Plan(item.name()));
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        return new Plan(nearestWithin(step, step.get(REACH)).map(Item::name).orElse(null));
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(DURATION));
    }

    @Override
    void animationEnded(Step step, MoveMachine machine) {
        // A teleport or a push may have taken the pawn away, or another pawn the item.
        for (Item item : step.around.items()) {
            if (item.name().equals(plan(step.state).item()) && distance(step, item) <= NOTICED * step.get(REACH)) {
                step.state.lastItem = item.name();
                step.state.ammo = step.state.ammo.plusSpare(item.ammo());
                step.effects.add(new Effect.TakeItem(item.name()));
            }
        }
        super.animationEnded(step, machine);
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return 0;
    }

    @Override
    boolean givesWayTo(String move) {
        return move.equals(Evade.NAME);
    }

    @Override
    boolean chainsInto(String move) {
        return move.equals(RoadieRun.NAME);
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.PICKUP, progress(state, 0));
    }
}
