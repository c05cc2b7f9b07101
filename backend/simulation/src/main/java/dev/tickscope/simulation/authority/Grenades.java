package dev.tickscope.simulation.authority;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;
import static dev.tickscope.simulation.tuning.Setting.Unit.POINTS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SPEED;

import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Sight;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Grenade;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Throws, flies, bounces and bursts grenades. */
final class Grenades {
    static final Setting THROW_SPEED = SPEED.setting("grenade.speed", 1000, "As it leaves the hand.");
    static final Setting LOFT = DEGREES.setting("grenade.loft", 20, "How far above the view it is thrown.");
    static final Setting FUSE = SECONDS.setting("grenade.fuse", 2, "From the throw to the blast.");
    static final Setting BOUNCE =
            FRACTION.setting("grenade.bounce", 0.3, "The share of its speed that it keeps at each bounce.");
    static final Setting DAMAGE =
            POINTS.setting("grenade.damage", 1200, "At the middle of the blast. It falls evenly to 0 at the edge.");
    static final Setting BLAST_RADIUS = CENTIMETRES.setting("grenade.radius", 350, "Of the blast, which walls stop.");
    private static final Shape BALL = Shape.capsule(Grenade.RADIUS, Grenade.RADIUS);
    private static final double SKIN = 0.1;

    private final World world;
    private final Damage damage;

    Grenades(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
    }

    void launch(Pawn thrower) {
        PawnState state = thrower.state();
        Tuning tuning = world.tuning();
        Vec3 velocity = Sight.direction(state.viewYaw, Math.min(90, state.viewPitch + tuning.get(LOFT)))
                .times(tuning.get(THROW_SPEED));
        // Named by the count, so that a long match has few of these entities.
        String name = thrower.name() + " grenade " + (state.ammo.grenades() + 1);
        Grenade thrown = new Grenade(name, thrower.name(), Sight.eye(state), velocity, tuning.steps(FUSE));
        world.setGrenades(
                Stream.concat(world.grenades().stream(), Stream.of(thrown)).toList());
    }

    void tick() {
        List<Grenade> live = world.grenades();
        if (!live.isEmpty()) {
            world.setGrenades(live.stream()
                    .filter(grenade -> grenade.fuseSteps() > 0)
                    .map(this::flown)
                    .toList());
            live.stream().filter(grenade -> grenade.fuseSteps() == 0).forEach(this::burst);
        }
    }

    private Grenade flown(Grenade grenade) {
        Tuning tuning = world.tuning();
        Vec3 velocity = grenade.velocity().raised(-tuning.perStep(Locomotion.GRAVITY));
        Vec3 position = grenade.position().plus(velocity, tuning.seconds(1));
        Hit hit = obstacle(grenade, "grenade.flight", BALL, position);
        if (hit != null) {
            position = hit.location().plus(hit.normal(), hit.depth() + SKIN);
            velocity = velocity.plus(hit.normal(), -2 * Math.min(0, velocity.dot(hit.normal())))
                    .times(tuning.get(BOUNCE));
        }
        return new Grenade(grenade.name(), grenade.thrower(), position, velocity, grenade.fuseSteps() - 1);
    }

    /** The level and props stop a grenade and its blast. Pawns do not. */
    private @Nullable Hit obstacle(Grenade grenade, String purpose, Shape shape, Vec3 end) {
        return world
                .tracer(grenade.name())
                .multi(purpose, shape, grenade.position(), end, CheckFlags.LEVEL | CheckFlags.ACTORS)
                .stream()
                .filter(hit -> hit.isLevel() || world.prop(hit.actor()) != null)
                .findFirst()
                .orElse(null);
    }

    private void burst(Grenade grenade) {
        double radius = world.tuning().get(BLAST_RADIUS);
        String blast = grenade.name() + " blast " + world.tick();
        Objects.requireNonNull(world.pawn(grenade.thrower())).observer().exploded(blast, grenade.position(), radius);
        for (Pawn pawn : world.pawns()) {
            Vec3 centre = pawn.state().position;
            double distance = centre.distance(grenade.position());
            if (distance < radius
                    && pawn.isAlive()
                    && pawn.isReachable()
                    && obstacle(grenade, "grenade.blast", Shape.LINE, centre) == null) {
                double amount = world.tuning().get(DAMAGE) * (1 - distance / radius);
                damage.deal(
                        pawn,
                        new Blow(
                                DamageType.GRENADE,
                                amount,
                                grenade.thrower(),
                                blast,
                                grenade.position(),
                                centre,
                                null));
            }
        }
    }
}
