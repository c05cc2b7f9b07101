package dev.tickscope.simulation.authority;

import static dev.tickscope.simulation.tuning.Setting.Unit.POINTS;

import dev.tickscope.simulation.control.Movement;
import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.damage.Injury;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.DeathAnim;
import dev.tickscope.simulation.moves.DownButNotOut;
import dev.tickscope.simulation.pawn.ActionPress;
import dev.tickscope.simulation.pawn.Aim;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Cue;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.Vitals;
import dev.tickscope.simulation.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes health away, and decides whether a pawn stands, goes down or dies. */
final class Damage {
    static final Setting HEAVY =
            POINTS.setting("damage.heavy", 500, "A last blow of this much kills outright, as does one to the head.");
    static final Setting DOWN_ENDURANCE =
            POINTS.setting("down.endurance", 400, "The damage that finishes a downed pawn.");

    private final World world;
    private final boolean multiplayer;

    Damage(World world, boolean multiplayer) {
        this.world = world;
        this.multiplayer = multiplayer;
    }

    void deal(Pawn victim, Blow blow) {
        if (!victim.isAlive()) {
            return;
        }
        List<Injury.Scale> scales = DamageScales.of(victim, blow, multiplayer);
        double amount =
                scales.stream().mapToDouble(Injury.Scale::factor).reduce(blow.amount(), (left, right) -> left * right);
        Vitals before = victim.vitals();
        double health = Math.max(0, before.health() - amount);
        victim.observer().injured(new Injury(blow, scales, amount, before.health(), health));
        if (amount == 0 && blow.amount() > 0) {
            return;
        }
        victim.observer().imposed("damage", null, amount);
        victim.edit((step, machine) -> step.state.combatStepsLeft = step.tuning.steps(Movement.COMBAT_TIME));
        double endurance = before.health() > 0 ? 0 : Math.max(0, before.endurance() - amount);
        victim.setVitals(new Vitals(health, endurance, false));
        Cue.Result result = result(victim, blow, amount, before.health() > 0);
        if (result == Cue.Result.DOWNED) {
            down(victim);
        } else if (result == Cue.Result.KILLED) {
            die(victim, blow);
        }
        announce(victim, blow, amount, result);
    }

    private Cue.Result result(Pawn victim, Blow blow, double amount, boolean wasUp) {
        if (victim.vitals().health() > 0 || victim.vitals().endurance() > 0) {
            return Cue.Result.HURT;
        }
        boolean outright = amount >= world.tuning().get(HEAVY)
                || DamageScales.isHeadShot(victim, blow)
                || blow.type() == DamageType.CHAINSAW;
        return wasUp && !outright && victim.spec().setup().pawnClass().canBeForcedInto(DownButNotOut.NAME)
                ? Cue.Result.DOWNED
                : Cue.Result.KILLED;
    }

    void down(Pawn victim) {
        victim.setVitals(new Vitals(0, world.tuning().get(DOWN_ENDURANCE), false));
        impose(victim, MoveRequest.of(DownButNotOut.NAME), "its health ran out");
    }

    /** A death that no blow causes. */
    void kill(Pawn victim, DamageType type, @Nullable String instigator) {
        Vec3 centre = victim.state().position;
        Blow blow = new Blow(type, 0, instigator, null, centre, centre, null);
        victim.observer().imposed("death", null, 0);
        victim.setVitals(new Vitals(0, 0, false));
        die(victim, blow);
        announce(victim, blow, 0, Cue.Result.KILLED);
    }

    private static void die(Pawn victim, Blow blow) {
        boolean intact =
                !blow.type().tearsApart() && victim.spec().setup().pawnClass().canBeForcedInto(DeathAnim.NAME);
        victim.edit((step, machine) -> {
            PawnState state = step.state;
            String during = state.move();
            machine.force(intact ? MoveRequest.of(DeathAnim.NAME) : MoveRequest.END, "the pawn died");
            state.diedDuring = during;
            state.velocity = Vec3.UP.times(state.velocity.z());
            dropGuard(state);
        });
        victim.observer().died(blow);
    }

    /** Forces a move on a pawn, which its client cannot have foreseen. */
    static void impose(Pawn pawn, MoveRequest request, String because) {
        pawn.observer().imposed("request", request.move(), 0);
        pawn.edit((step, machine) -> {
            machine.force(request, because);
            dropGuard(step.state);
        });
    }

    private static void dropGuard(PawnState state) {
        state.cover = null;
        state.coverAction = CoverAction.NONE;
        state.aim = Aim.RELAXED;
        state.actionPress = ActionPress.SPENT;
    }

    private void announce(Pawn victim, Blow blow, double amount, Cue.Result result) {
        world.announce(new Cue.Wound(
                victim.name(),
                blow.instigator(),
                blow.type(),
                amount,
                blow.location(),
                blow.direction(),
                blow.bone(),
                result));
    }
}
