package dev.tickscope.simulation.bots;

import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a bot a straight way forward: to a cover slot if it can, or else round what is in front of it. */
final class Wayfinder {
    private static final double NEAREST_SLOT = 250;
    private static final double FARTHEST_SLOT = 1500;
    /** A slot hides a pawn from an enemy that is within about 55° of straight behind its wall. */
    private static final double FACING_ENEMY = 0.55;

    private static final int MOST_SWEEPS = 4;
    private static final double WHIM_CM = 700;
    private static final double STRIDE = 500;
    private static final List<Double> DETOURS = List.of(0.0, 35.0, -35.0, 70.0, -70.0, 105.0, -105.0, 150.0);

    /** @param wall the way to the wall from the slot; null for a place in the open */
    record Goal(Vec3 feet, @Nullable Vec3 wall) {}

    private final Pawn pawn;
    private final Whims whims;

    Wayfinder(Pawn pawn, Whims whims) {
        this.pawn = pawn;
        this.whims = whims;
    }

    /** @param range how far from the enemy it likes to be */
    Goal toward(Vec3 enemy, double range) {
        return slots(enemy, range).stream()
                .filter(goal -> isWalkable(goal.feet()))
                .findFirst()
                .orElseGet(() -> detour(enemy));
    }

    private List<Goal> slots(Vec3 enemy, double range) {
        Vec3 feet = pawn.state().feet();
        double farthestFromEnemy = Math.max(range, feet.distance(enemy) - NEAREST_SLOT);
        List<Goal> goals = new ArrayList<>();
        for (CoverLink link : pawn.world().stage().cover().standing()) {
            for (int index = 0; index < link.slots().size(); index++) {
                Vec3 slot = link.slots().get(index).feet();
                boolean canShoot = link.type() == CoverType.MID
                        || (index == 0 && link.leftOpen())
                        || (index == link.slots().size() - 1 && link.rightOpen());
                double way = slot.distance(feet);
                if (canShoot
                        && way >= NEAREST_SLOT
                        && way <= FARTHEST_SLOT
                        && slot.distance(enemy) <= farthestFromEnemy
                        && Math.abs(slot.z() - feet.z())
                                <= pawn.world().tuning().get(Locomotion.STEP_HEIGHT)
                        && hides(link.normal().times(-1), slot, enemy)
                        && isFree(slot)) {
                    goals.add(new Goal(slot, link.normal().times(-1)));
                }
            }
        }
        // A sideways liking spreads a team over the lanes.
        Vec3 liked = enemy.minus(feet).flat().unit().right().times(2 * whims.mood("flank", 30) - 1);
        return goals.stream()
                .sorted(Comparator.comparingDouble(goal -> Math.abs(goal.feet().distance(enemy) - range)
                        - WHIM_CM * goal.feet().minus(feet).unit().dot(liked)))
                .limit(MOST_SWEEPS)
                .toList();
    }

    static boolean hides(Vec3 wall, Vec3 place, Vec3 enemy) {
        return enemy.minus(place).flat().unit().dot(wall) >= FACING_ENEMY;
    }

    private boolean isFree(Vec3 slot) {
        return pawn.world().pawns().stream()
                .noneMatch(other -> other.isAlive()
                        && other.state().feet().distance(slot)
                                < 3 * other.spec().setup().radius());
    }

    private Goal detour(Vec3 enemy) {
        Vec3 feet = pawn.state().feet();
        double side = whims.mood("detour", 6) < 0.5 ? 1 : -1;
        Vec3 place = feet;
        for (double turn : DETOURS) {
            place = feet.plus(Vec3.ofYaw(enemy.minus(feet).yaw() + side * turn), STRIDE);
            if (isWalkable(place)) {
                break;
            }
        }
        return new Goal(place, null);
    }

    /** Sweeps what is above a step's height. A ramp or a pawn is no obstacle. */
    private boolean isWalkable(Vec3 place) {
        Tuning tuning = pawn.world().tuning();
        PawnState state = pawn.state();
        double lift = Math.min(tuning.get(Locomotion.STEP_HEIGHT), state.halfHeight) / 2;
        Vec3 start = state.position.raised(lift);
        Hit hit = pawn.sideTracer()
                .single(
                        "bot.way",
                        Shape.capsule(pawn.spec().setup().radius() - 1, state.halfHeight - lift),
                        start,
                        place.withZ(start.z()),
                        CheckFlags.LEVEL | CheckFlags.ACTORS);
        return hit == null
                || hit.normal().z() >= tuning.get(Locomotion.WALKABLE_NORMAL_Z)
                || pawn.world().pawn(hit.actor()) != null;
    }
}
