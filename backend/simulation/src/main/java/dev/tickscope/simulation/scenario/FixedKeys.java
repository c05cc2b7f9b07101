package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.world.Order;
import dev.tickscope.simulation.world.PawnSpec;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Refuses the changes that could only have been made before a run began. */
final class FixedKeys {
    private final int tick;

    private FixedKeys(int tick) {
        this.tick = tick;
    }

    static void check(Scenario before, Scenario after, int tick) {
        var keys = new FixedKeys(tick);
        keys.same("tickRate", before, after, scenario -> scenario.tuning().tickRate());
        keys.same("server", before, after, Scenario::server);
        keys.same("the list of clients", before, after, Scenario::peers);
        keys.same("the list of pawns", before, after, FixedKeys::pawnNames);
        for (int index = 0; index < before.pawns().size(); index++) {
            keys.samePawn(before.pawns().get(index), after.pawns().get(index));
        }
    }

    private static List<String> pawnNames(Scenario scenario) {
        return scenario.pawns().stream().map(pawn -> pawn.setup().name()).toList();
    }

    private void samePawn(PawnSpec before, PawnSpec after) {
        String pawn = "pawns." + before.setup().name() + ".";
        same(pawn + "client", before, after, PawnSpec::controller);
        same(pawn + "feet", before, after, PawnSpec::feet);
        same(pawn + "yaw", before, after, PawnSpec::yaw);
        same(pawn + "spawnMove", before, after, PawnSpec::spawnMove);
        same(pawn + "radius", before, after, spec -> spec.setup().radius());
        same(pawn + "halfHeight", before, after, spec -> spec.setup().halfHeight());
        same(pawn + "rig", before, after, spec -> spec.rig().seamsFile());
        same(pawn + "orders that have been given", before, after, this::pastOrders);
        // A bot can stop at any time, but one that starts late would lack its memory.
        if (after.botUntilTick() > tick) {
            same(pawn + "bot", before, after, spec -> spec.botUntilTick() > 0);
        }
    }

    private List<Order> pastOrders(PawnSpec pawn) {
        return pawn.orders().stream().filter(order -> order.tick() < tick).toList();
    }

    private <T> void same(String what, T before, T after, Function<T, @Nullable Object> value) {
        if (!Objects.equals(value.apply(before), value.apply(after))) {
            throw new InvalidInputException(what + " cannot change at tick " + tick
                    + ", in the middle of a run; a fork at tick 0 can change it");
        }
    }
}
