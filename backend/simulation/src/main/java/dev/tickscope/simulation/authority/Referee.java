package dev.tickscope.simulation.authority;

import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.damage.Shot;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.world.Gunfire;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import java.util.List;

/** The server's say on combat: it turns what pawns attempt into what happens. */
final class Referee {
    private final World world;
    private final Damage damage;
    private final Grenades grenades;
    private final Pairs pairs;
    private final Respawns respawns;

    Referee(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
        this.grenades = new Grenades(world, damage);
        this.pairs = new Pairs(world, damage);
        this.respawns = new Respawns(world);
    }

    void tick() {
        grenades.tick();
        pairs.tick();
        respawns.tick();
    }

    void apply(Pawn pawn, Effect.Combat effect) {
        if (effect instanceof Effect.Fire) {
            shoot(pawn);
        } else if (effect instanceof Effect.ThrowGrenade) {
            grenades.launch(pawn);
        } else if (effect instanceof Effect.Strike strike) {
            Strikes.land(pawn, strike.target(), damage);
        } else if (effect instanceof Effect.Seize seize) {
            pairs.seize(pawn, seize);
        } else if (effect instanceof Effect.Saw) {
            pairs.saw(pawn);
        } else if (effect instanceof Effect.Revive revive) {
            pairs.revive(pawn, revive.pawn());
        } else if (effect instanceof Effect.BleedOut) {
            damage.kill(pawn, DamageType.BLEED_OUT, null);
        }
    }

    /** The pellets in one pawn are one blow, so that a shotgun at close range is heavy damage. */
    private void shoot(Pawn shooter) {
        Shot shot = Gunfire.fire(shooter);
        for (Pawn victim : world.pawns()) {
            List<Shot.Pellet> inVictim = shot.pellets().stream()
                    .filter(pellet -> pellet.bone() != null && victim.name().equals(pellet.struck()))
                    .toList();
            if (!inVictim.isEmpty()) {
                Shot.Pellet first = inVictim.get(0);
                double amount =
                        inVictim.size() * world.tuning().get(shot.weapon().damage());
                damage.deal(
                        victim,
                        new Blow(
                                shot.weapon().type(),
                                amount,
                                shooter.name(),
                                shot.name(),
                                shot.origin(),
                                first.end(),
                                first.bone()));
            }
        }
    }
}
