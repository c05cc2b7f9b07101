package dev.tickscope.simulation.authority;

import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.MoveMachine;
import dev.tickscope.simulation.moves.PawnToPawn;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.world.Cue;
import dev.tickscope.simulation.world.Order;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.Prop;
import dev.tickscope.simulation.world.Vitals;
import dev.tickscope.simulation.world.World;
import java.util.List;
import java.util.Objects;

/** What only the server does to its world: it applies effects, gives orders, and moves props. */
public final class Authority {
    private final World world;
    private final Damage damage;
    private final Referee referee;
    private final int[] nextOrder;

    public Authority(World world, boolean multiplayer) {
        this.world = world;
        this.damage = new Damage(world, multiplayer);
        this.referee = new Referee(world, damage);
        this.nextOrder = new int[world.pawns().size()];
    }

    /** Runs after the clients' moves of this tick. */
    public void tick() {
        for (int index = 0; index < nextOrder.length; index++) {
            Pawn pawn = world.pawns().get(index);
            List<Order> orders = pawn.spec().orders();
            while (nextOrder[index] < orders.size()
                    && orders.get(nextOrder[index]).tick() <= world.tick()) {
                give(pawn, orders.get(nextOrder[index]++));
            }
            if (pawn.isControlledHere() && !pawn.vitals().destroyed()) {
                apply(pawn, pawn.runOwn(pawn.readInput()));
            }
        }
        referee.tick();
        world.props().forEach(prop -> prop.tick(world.tuning()));
    }

    public void apply(Pawn pawn, List<Effect> effects) {
        for (Effect effect : effects) {
            if (apply(pawn, effect)) {
                pawn.observer().applied(effect);
            }
        }
    }

    private boolean apply(Pawn pawn, Effect effect) {
        if (effect instanceof Effect.Push push) {
            prop(push.prop()).push(push.displacement());
        } else if (effect instanceof Effect.Shove shove) {
            prop(shove.prop()).shove(shove);
        } else if (effect instanceof Effect.TakeItem take) {
            return takeItem(take.item());
        } else if (effect instanceof Effect.Combat combat) {
            referee.apply(pawn, combat);
        }
        return true;
    }

    private Prop prop(String name) {
        return Objects.requireNonNull(world.prop(name));
    }

    /** Of two pawns that stoop for one item, the first to finish gets it. */
    private boolean takeItem(String name) {
        List<Item> before = world.items();
        world.setItems(before.stream().filter(item -> !item.name().equals(name)).toList());
        return world.items().size() < before.size();
    }

    private void give(Pawn pawn, Order order) {
        Vitals vitals = pawn.vitals();
        if (vitals.destroyed()) {
            return;
        }
        pawn.observer().ordered(order);
        if (order instanceof Order.Request request) {
            apply(pawn, pawn.edit((step, machine) -> request(pawn, request, step, machine)));
        } else if (order instanceof Order.Knock knock) {
            pawn.edit((step, machine) -> knock(step, knock));
        } else if (order instanceof Order.Damage hurt) {
            damage.deal(pawn, blow(pawn, hurt));
        } else if (order instanceof Order.Break command) {
            world.announce(new Cue.BreakJoints(pawn.name(), command.joint()));
        } else {
            pawn.setVitals(new Vitals(vitals.health(), 0, true));
        }
    }

    private static void request(Pawn pawn, Order.Request order, Step step, MoveMachine machine) {
        if (order.local() && !pawn.isControlledHere()) {
            Evidence evidence = step.decide(order.move());
            String controller = pawn.spec().controller();
            evidence.holds(
                    "this peer controls the pawn",
                    false,
                    World.SERVER,
                    controller,
                    "a local request works only on " + controller + ", which controls the pawn");
            evidence.conclude(Outcome.REFUSED, evidence.objection());
            return;
        }
        MoveRequest request = PawnToPawn.request(step, order.move());
        String trigger = order.local() ? "the controlling peer asked for it" : "the server asked for it";
        Outcome outcome = order.forced() ? machine.force(request, trigger) : machine.request(request, trigger);
        String chain = order.chain();
        if (outcome.tookEffect() && chain != null) {
            step.state.pending = MoveRequest.of(chain);
        }
    }

    private static void knock(Step step, Order.Knock knock) {
        step.state.velocity = step.state.velocity.plus(knock.velocity());
        if (knock.velocity().z() > 0 && step.state.physics == Physics.WALKING) {
            step.state.physics = Physics.FALLING;
        }
    }

    private static Blow blow(Pawn pawn, Order.Damage order) {
        Vec3 at = pawn.state().position;
        Vec3 from = order.from() == null ? at.plus(Vec3.ofYaw(pawn.state().yaw)) : order.from();
        return new Blow(order.type(), order.amount(), null, null, from, at, order.bone());
    }
}
