package dev.tickscope.simulation.authority;

import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;
import static dev.tickscope.simulation.tuning.Setting.Unit.POINTS;

import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.moves.ChainsawAttack;
import dev.tickscope.simulation.moves.ChainsawVictim;
import dev.tickscope.simulation.moves.DownButNotOut;
import dev.tickscope.simulation.moves.Hostage;
import dev.tickscope.simulation.moves.Kidnapper;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.Vitals;
import dev.tickscope.simulation.world.World;
import org.jspecify.annotations.Nullable;

/** Joins two pawns in paired moves, and parts them when either lets go. */
final class Pairs {
    static final Setting HOSTAGE_ENDURANCE =
            POINTS.setting("hostage.endurance", 900, "The damage that a hostage takes before it dies.");
    static final Setting REVIVED_HEALTH =
            FRACTION.setting("revive.health", 0.5, "Of full health, for a pawn that is helped up.");

    private final World world;
    private final Damage damage;

    Pairs(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
    }

    void seize(Pawn captor, Effect.Seize seize) {
        Pawn victim = world.pawn(seize.pawn());
        if (victim != null && victim.isAlive()) {
            Damage.impose(victim, new MoveRequest(seize.move(), captor.name(), 0), captor.name() + " seized it");
            if (victim.state().isDoing(Hostage.NAME)) {
                victim.setVitals(
                        new Vitals(victim.vitals().health(), world.tuning().get(HOSTAGE_ENDURANCE), false));
            }
        }
    }

    void saw(Pawn attacker) {
        Pawn victim = partner(attacker, ChainsawVictim.NAME);
        if (victim != null) {
            double all = victim.vitals().health() + victim.vitals().endurance();
            damage.deal(
                    victim,
                    new Blow(
                            DamageType.CHAINSAW,
                            all,
                            attacker.name(),
                            null,
                            attacker.state().position,
                            victim.state().position,
                            null));
        }
    }

    void revive(Pawn helper, String name) {
        Pawn ally = world.pawn(name);
        if (ally != null && ally.state().isDoing(DownButNotOut.NAME)) {
            ally.setVitals(new Vitals(
                    Math.max(
                            1,
                            world.tuning().get(REVIVED_HEALTH) * world.tuning().get(Pawn.HEALTH)),
                    0,
                    false));
            Damage.impose(ally, MoveRequest.END, helper.name() + " revived it");
        }
    }

    void tick() {
        for (Pawn pawn : world.pawns()) {
            if (pawn.isAlive()) {
                keepTrue(pawn);
            }
        }
    }

    private void keepTrue(Pawn pawn) {
        PawnState state = pawn.state();
        if (state.isDoing(Hostage.NAME) && partner(pawn, Kidnapper.NAME) == null) {
            damage.kill(pawn, DamageType.BLEED_OUT, state.running.interactionPawn());
        } else if (state.isDoing(Kidnapper.NAME) && partner(pawn, Hostage.NAME) == null) {
            Damage.impose(pawn, MoveRequest.END, "it has lost its hostage");
        } else if (state.isDoing(ChainsawVictim.NAME) && partner(pawn, ChainsawAttack.NAME) == null) {
            Damage.impose(pawn, MoveRequest.END, "the attacker let go");
        } else if (pawn.vitals().health() == 0
                && !state.isDoing(DownButNotOut.NAME)
                && !state.isDoing(Hostage.NAME)
                && !state.isDoing(ChainsawVictim.NAME)) {
            // An order has forced another move on a pawn that has no health.
            damage.down(pawn);
        }
    }

    /** The pawn's interaction pawn, if that does the given move with this one in turn. */
    private @Nullable Pawn partner(Pawn pawn, String theirMove) {
        Pawn other = world.pawn(pawn.state().running.interactionPawn());
        return other != null
                        && other.state().isDoing(theirMove)
                        && pawn.name().equals(other.state().running.interactionPawn())
                ? other
                : null;
    }
}
