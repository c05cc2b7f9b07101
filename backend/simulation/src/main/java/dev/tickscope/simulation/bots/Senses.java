package dev.tickscope.simulation.bots;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.TraceOptions;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Hostage;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.Sight;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Pawn;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a bot has noticed in its own peer's world. It hears where everyone is, and must look to know who is in sight. */
final class Senses {
    static final Setting REACTION = SECONDS.setting("bot.reaction", 0.25, "From one look round to the next.");
    private static final int MOST_LOOKS = 3;
    /** Where it aims, above a pawn's centre, as shares of the half height: the chest, or else the head. */
    private static final List<Double> AIM_HEIGHTS = List.of(0.3, 0.8);

    private static final double PRONE_HEIGHT = -0.5;
    private static final double TENDS_WITHIN = 700;

    private final Pawn pawn;
    private @Nullable String enemy;
    private boolean inSight;
    private double aimHeight;
    private @Nullable String downed;

    Senses(Pawn pawn) {
        this.pawn = pawn;
    }

    void lookRound() {
        Vec3 here = pawn.state().position;
        List<Neighbour> others = pawn.neighbours().stream()
                .filter(other -> other.isAlive() && !other.state().isDoing(Hostage.NAME))
                .sorted(Comparator.comparingDouble(
                        other -> other.state().position.distance(here)))
                .toList();
        // Those who can still shoot back come first.
        List<Neighbour> enemies = others.stream()
                .filter(this::isEnemy)
                .sorted(Comparator.comparing(Neighbour::prone))
                .limit(MOST_LOOKS)
                .toList();
        enemy = enemies.isEmpty() ? null : enemies.get(0).name();
        inSight = enemies.stream().anyMatch(this::takeIfSeen);
        downed = others.stream()
                .filter(other -> other.prone() && other.state().position.distance(here) <= TENDS_WITHIN)
                .filter(other -> isClear(here.raised(PRONE_HEIGHT * pawn.state().halfHeight), other, PRONE_HEIGHT))
                .map(Neighbour::name)
                .findFirst()
                .orElse(null);
    }

    private boolean takeIfSeen(Neighbour other) {
        for (double height : other.prone() ? List.of(PRONE_HEIGHT) : AIM_HEIGHTS) {
            if (isClear(Sight.eye(pawn.state()), other, height)) {
                enemy = other.name();
                aimHeight = height;
                return true;
            }
        }
        return false;
    }

    private boolean isClear(Vec3 from, Neighbour other, double height) {
        Hit hit = pawn.sideTracer().trace("bot.sight", from, pointOn(other, height), TraceOptions.LEVEL.withActors());
        return hit == null || pawn.world().pawn(hit.actor()) != null;
    }

    private static Vec3 pointOn(Neighbour other, double height) {
        return other.state().position.raised(height * other.state().halfHeight);
    }

    boolean isEnemy(Neighbour other) {
        return !other.setup().isAllyOf(pawn.spec().setup());
    }

    /** The nearest in sight, or else the nearest. */
    @Nullable
    Neighbour enemy() {
        return living(enemy);
    }

    boolean seesEnemy() {
        return inSight;
    }

    /** On the figure that a player would see. */
    Vec3 aimPoint(Neighbour other) {
        return pointOn(other, aimHeight)
                .plus(Objects.requireNonNull(pawn.world().pawn(other.name())).displayOffset());
    }

    /** A downed friend or enemy that it can walk up to. */
    @Nullable
    Neighbour downed() {
        Neighbour other = living(downed);
        return other != null && other.prone() ? other : null;
    }

    private @Nullable Neighbour living(@Nullable String name) {
        Pawn other = pawn.world().pawn(name);
        return other == null || !other.isAlive() ? null : other.asNeighbour();
    }
}
