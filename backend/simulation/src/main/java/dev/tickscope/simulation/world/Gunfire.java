package dev.tickscope.simulation.world;

import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.damage.Shot;
import dev.tickscope.simulation.damage.Weapon;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Dice;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Kidnapper;
import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Sight;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Traces a shot through one peer's world. A client traces its own to show it, and only the server's does damage. */
public final class Gunfire {
    private static final int BULLET = CheckFlags.LEVEL | CheckFlags.ACTORS | CheckFlags.COMPLEX | CheckFlags.MATERIAL;
    /** An enemy farther than this from the line of aim is not what the shot was meant for. */
    private static final double MEANT_WITHIN = 400;

    private final Pawn shooter;
    private final PawnState state;
    private final Weapon weapon;
    private final Tuning tuning;
    private final Vec3 eye;

    private Gunfire(Pawn shooter) {
        this.shooter = shooter;
        this.state = shooter.state();
        this.weapon = shooter.spec().setup().weapon();
        this.tuning = shooter.world().tuning();
        this.eye = Sight.eye(state);
    }

    public static Shot fire(Pawn shooter) {
        Shot shot = new Gunfire(shooter).trace();
        shooter.observer().fired(shot);
        return shot;
    }

    private Shot trace() {
        // Spread is drawn by the move's number, so both ends of a link draw the same.
        long seed = shooter.world().seed() + state.seq;
        Dice stray = Dice.of(seed, "spread", shooter.name());
        double spread = tuning.get(state.aim.pawn() ? weapon.aimedSpread() : weapon.hipSpread());
        List<Shot.Pellet> pellets = new ArrayList<>();
        for (long pellet = 0; pellet < tuning.get(weapon.pellets()); pellet++) {
            pellets.add(pellet(strayed(spread * Math.sqrt(stray.roll(2 * pellet)), 360 * stray.roll(2 * pellet + 1))));
        }
        return new Shot(shooter.name() + " shot " + state.seq, weapon, eye, pellets, nearestEnemy());
    }

    private Vec3 strayed(double angle, double round) {
        Vec3 view = Sight.view(state);
        Vec3 right = Vec3.ofYaw(state.viewYaw).right();
        Vec3 aside = right.times(Angles.cos(round)).plus(view.cross(right), Angles.sin(round));
        return view.times(Angles.cos(angle)).plus(aside, Angles.sin(angle));
    }

    private Shot.Pellet pellet(Vec3 direction) {
        Vec3 end = eye.plus(direction, tuning.get(weapon.range()));
        String shield = state.isDoing(Kidnapper.NAME) ? state.running.interactionPawn() : null;
        int flags = shield == null ? BULLET | CheckFlags.SINGLE_RESULT : BULLET;
        for (Hit hit : shooter.sideTracer().multi("bullet", Shape.LINE, eye, end, flags)) {
            if (!hit.actor().equals(shield)) {
                return new Shot.Pellet(hit.location(), Evidence.nameOf(hit), hit.bone());
            }
        }
        return new Shot.Pellet(end, null, null);
    }

    private Shot.@Nullable Sighted nearestEnemy() {
        HurtCapsule line = new HurtCapsule("", eye, eye.plus(Sight.view(state), tuning.get(weapon.range())), 0, "");
        return shooter.world().pawns().stream()
                .filter(other -> other.isAlive()
                        && !other.equals(shooter)
                        && !other.spec().setup().isAllyOf(shooter.spec().setup()))
                .map(other ->
                        new Shot.Sighted(other.name(), other.drawnPosition(), line.distanceTo(other.drawnPosition())))
                .filter(other -> other.offLine() <= MEANT_WITHIN
                        && other.position().minus(eye).dot(Sight.view(state)) > 0)
                .min(Comparator.comparingDouble(Shot.Sighted::offLine))
                .orElse(null);
    }
}
