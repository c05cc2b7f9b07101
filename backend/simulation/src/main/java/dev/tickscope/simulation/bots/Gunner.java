package dev.tickscope.simulation.bots;

import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Kidnapper;
import dev.tickscope.simulation.moves.ThrowGrenade;
import dev.tickscope.simulation.pawn.Ammo;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Sight;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Pawn;

/** How a bot aims, shoots, reloads and throws. */
final class Gunner {
    static final Setting AIM_ERROR = DEGREES.setting("bot.aimError", 2.2, "The most that a bot's aim wanders.");
    private static final double ON_TARGET_DEGREES = 8;
    private static final double NEAREST_THROW = 700;
    private static final double FARTHEST_THROW = 1600;
    /** With the default grenade, a level throw ends this far away, and each degree adds this much. */
    private static final double LEVEL_THROW = 1350;

    private static final double THROW_PER_DEGREE = 32;

    private final Pawn pawn;
    private final Hands hands;
    private final Senses senses;
    private final Whims whims;

    Gunner(Pawn pawn, Hands hands, Senses senses, Whims whims) {
        this.pawn = pawn;
        this.hands = hands;
        this.senses = senses;
        this.whims = whims;
    }

    /** How far from the enemy its weapon is at its best. */
    double range() {
        return pawn.world().tuning().get(pawn.spec().setup().weapon().range()) / 4;
    }

    void shootAt(Neighbour enemy) {
        Vec3 way = senses.aimPoint(enemy).minus(Sight.eye(pawn.state()));
        double error = pawn.world().tuning().get(AIM_ERROR);
        hands.look(
                way.yaw() + error * (2 * whims.mood("aim across", 0.3) - 1),
                Angles.atan2(way.z(), way.flat().length()) + error * (whims.mood("aim up", 0.3) - 0.5));
        if (pawn.state().ammo.rounds() == 0) {
            reload();
        } else if (senses.seesEnemy()
                && way.length() <= 2.5 * range()
                && hands.turnLeft() <= ON_TARGET_DEGREES
                && isReady()) {
            hands.hold(Button.FIRE);
        }
    }

    /** So that it presses no button in vain. */
    private boolean isReady() {
        PawnState state = pawn.state();
        boolean free = state.isDoing(Kidnapper.NAME) || (state.isIdle() && (state.cover == null || state.aim.pawn()));
        return free && (Button.FIRE.isIn(state.rawButtons) || state.ammo.cooldownSteps() == 0);
    }

    /** Does so if the magazine is under half full. */
    void reload() {
        Ammo ammo = pawn.state().ammo;
        if (pawn.state().isIdle()
                && ammo.spare() > 0
                && ammo.rounds()
                        < pawn.world().tuning().get(pawn.spec().setup().weapon().magazine()) / 2) {
            hands.tap(Button.RELOAD);
        }
    }

    /** Returns whether it is busy with a grenade. */
    boolean throwAt(Neighbour enemy) {
        PawnState state = pawn.state();
        Vec3 way = enemy.state().position.minus(state.position);
        boolean wants = state.ammo.grenades() > 0
                && way.length() >= NEAREST_THROW
                && way.length() <= FARTHEST_THROW
                && whims.mood("grenade", 0.7) < 0.06;
        if (!wants && !state.isDoing(ThrowGrenade.NAME)) {
            return false;
        }
        // From cover, a move carries the view's pitch only while aim is held.
        hands.hold(Button.AIM);
        hands.look(way.yaw(), (way.length() - LEVEL_THROW) / THROW_PER_DEGREE);
        if (state.isIdle() && hands.turnLeft() <= ON_TARGET_DEGREES) {
            hands.tap(Button.GRENADE);
        }
        return true;
    }
}
