package dev.tickscope.simulation.bots;

import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Kidnapper;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Grenade;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.Player;
import org.jspecify.annotations.Nullable;

/** Plays a pawn through ordinary inputs, on the peer that controls it, from what that peer knows. */
public final class Bot implements Player {
    private static final double DUELS_WITHIN = 520;
    private static final double TOUCHING = 112;
    private static final double SWINGS_WITHIN = 280;
    private static final double SHUNS_GRENADES_WITHIN = 280;

    private final Pawn pawn;
    private final Hands hands;
    private final Senses senses;
    private final Whims whims;
    private final Gunner gunner;
    private final CoverPlay coverPlay;

    public Bot(Pawn pawn) {
        this.pawn = pawn;
        this.hands = new Hands(pawn.spec().yaw());
        this.senses = new Senses(pawn);
        this.whims = new Whims(pawn);
        this.gunner = new Gunner(pawn, hands, senses, whims);
        this.coverPlay = new CoverPlay(pawn, hands, senses, whims, gunner);
    }

    @Override
    public Command next() {
        Tuning tuning = pawn.world().tuning();
        SpecialMove<?> move = MoveTable.STANDARD.runningIn(pawn.state());
        if (pawn.isAlive() && (move == null || !move.isImposed())) {
            if (whims.isTimeTo("look round", tuning.get(Senses.REACTION))) {
                senses.lookRound();
            }
            play();
        } else {
            coverPlay.forgetGoal();
            hands.go(pawn.spec().feet().minus(pawn.state().feet()));
        }
        return hands.command(tuning);
    }

    private void play() {
        Neighbour enemy = senses.enemy();
        Neighbour downed = senses.downed();
        boolean duel = enemy != null
                && !enemy.prone()
                && senses.seesEnemy()
                && wayTo(enemy).length() <= DUELS_WITHIN;
        if (pawn.state().isDoing(Kidnapper.NAME)) {
            carryHostage(enemy);
        } else if (dodgesGrenade()) {
            coverPlay.forgetGoal();
        } else if (duel && enemy != null) {
            duel(enemy);
        } else if (downed != null) {
            tend(downed);
        } else if (enemy != null) {
            coverPlay.play(enemy);
        }
    }

    private Vec3 wayTo(Neighbour other) {
        return other.state().position.minus(pawn.state().position);
    }

    private void carryHostage(@Nullable Neighbour enemy) {
        if (enemy != null) {
            hands.go(wayTo(enemy));
            gunner.shootAt(enemy);
        }
        if (pawn.state().ammo.rounds() == 0 || whims.onceIn("drop the hostage", 10)) {
            hands.tap(Button.USE);
        }
    }

    private boolean dodgesGrenade() {
        for (Grenade grenade : pawn.world().grenades()) {
            Vec3 away = pawn.state().position.minus(grenade.position());
            if (away.length() <= SHUNS_GRENADES_WITHIN
                    && !grenade.thrower().equals(pawn.name())
                    && whims.mood("notice a grenade", 2) < 0.6) {
                hands.go(away);
                roll(0.3);
                return true;
            }
        }
        return false;
    }

    private void roll(double secondsBetween) {
        PawnState state = pawn.state();
        if (state.isIdle()
                && state.cover == null
                && state.evadeCooldownSteps == 0
                && whims.onceIn("roll", secondsBetween)) {
            hands.doubleTap(whims.mood("circle", 1.5) < 0.5 ? Tap.LEFT : Tap.RIGHT);
        }
    }

    private void duel(Neighbour enemy) {
        Vec3 way = wayTo(enemy);
        double style = whims.mood("duel", 3);
        boolean unarmed = pawn.state().ammo.rounds() + pawn.state().ammo.spare() == 0;
        if (style < 0.3) {
            walkUpTo(enemy);
            hands.hold(Button.CHAINSAW);
        } else if (style < 0.6 || unarmed) {
            walkUpTo(enemy);
            if (way.length() > SWINGS_WITHIN) {
                gunner.shootAt(enemy);
            } else if (pawn.state().isIdle()) {
                hands.tap(Button.MELEE);
            }
        } else if (pawn.state().cover == null) {
            hands.go(way.right().times(whims.mood("circle", 1.5) - 0.5));
            gunner.shootAt(enemy);
            roll(2.5);
        } else {
            coverPlay.play(enemy);
        }
    }

    private void tend(Neighbour downed) {
        walkUpTo(downed);
        if (wayTo(downed).length() <= TOUCHING && pawn.state().isIdle() && whims.isTimeTo("tend", 0.2)) {
            hands.tap(senses.isEnemy(downed) && whims.mood("finish", 5) < 0.5 ? Button.MELEE : Button.USE);
        }
    }

    private void walkUpTo(Neighbour other) {
        Vec3 way = wayTo(other);
        CoverPosition cover = pawn.state().cover;
        coverPlay.forgetGoal();
        hands.lookAlong(way);
        if (cover != null) {
            coverPlay.leave(cover, other);
        } else if (way.length() > TOUCHING) {
            hands.go(way);
        }
    }
}
