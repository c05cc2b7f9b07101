package dev.tickscope.simulation.blood;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.COMPLEX;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.COUNT;

import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Prop;
import dev.tickscope.simulation.world.World;
import org.jspecify.annotations.Nullable;

/** Leaves one peer's decals. */
public final class Blood {
    static final Setting POOL_SIZE = COUNT.setting(
            "blood.poolSize", 100, "The most decals that a peer shows. One more takes the oldest's place.");

    private static final double SIZE_VARIATION = 0.2;

    /** A bone may rest a little under the ground, so it bleeds from this far above. */
    private static final double ABOVE_BONE = 10;

    private final World world;
    private final long seed;
    private final BloodObserver observer;
    private final DecalPool pool = new DecalPool();
    private int countedTick = -1;
    private int decalsOnTick;

    public Blood(World world, long seed, BloodObserver observer) {
        this.world = world;
        this.seed = seed;
        this.observer = observer;
    }

    public void leave(Trail trail, Source source) {
        // With the place, so that two gibs or joints on one tick look different.
        String purpose = trail.word
                + Math.round(source.at().x() + source.at().y() + source.at().z());
        Luck luck = new Luck(seed, purpose, source.pawn().name(), world.tick());
        for (Stroke stroke : trail.strokes) {
            Vec3 at = stroke.from() == null
                    ? source.at()
                    : source.place(stroke.from()).raised(ABOVE_BONE);
            leave(trail, stroke, new Source(source.pawn(), at, source.direction()), luck);
        }
    }

    private void leave(Trail trail, Stroke stroke, Source source, Luck luck) {
        observer.tracing(trail, stroke);
        Hit hit = surfaceAlong(stroke.trace().segment(source, luck), source);
        if (hit == null) {
            return;
        }
        int tick = world.tick();
        decalsOnTick = countedTick == tick ? decalsOnTick + 1 : 0;
        countedTick = tick;
        Timing.Phases phases = stroke.timing().phases(world.tuning());
        Decal decal = new Decal(
                "b" + tick + "." + decalsOnTick,
                source.pawn().name(),
                tick,
                tick + world.tuning().steps(phases.total()),
                trail,
                stroke,
                phases,
                patch(stroke.choice(), hit, source, luck));
        observer.left(decal, pool.take(decal, (int) world.tuning().get(POOL_SIZE)));
    }

    /** Blood passes pawns. A trace that starts inside a solid has no surface to land on. */
    private @Nullable Hit surfaceAlong(Trace.Segment segment, Source source) {
        for (Hit hit : world.tracer(source.pawn().name(), "", observer)
                .multi("decal", Shape.LINE, segment.start(), segment.end(), LEVEL | ACTORS | COMPLEX)) {
            if (hit.isLevel() || world.prop(hit.actor()) != null) {
                return hit.startedInside() ? null : hit;
            }
        }
        return null;
    }

    private Decal.Patch patch(Choice choice, Hit hit, Source source, Luck luck) {
        Vec3 normal = hit.normal();
        Vec3 wanted = choice.streak ? source.heading() : luck.inCube();
        Vec3 along = wanted.alongPlane(normal);
        if (along.length() < 0.1) {
            // Thrown straight at a wall, it runs down.
            along = (Math.abs(normal.z()) < 0.9 ? Vec3.UP.times(-1) : source.facing()).alongPlane(normal);
        }
        along = along.unit();
        double size = source.pawn().scale() * luck.between(1 - SIZE_VARIATION, 1 + SIZE_VARIATION);
        Prop prop = hit.isLevel() ? null : world.prop(hit.actor());
        return new Decal.Patch(
                hit,
                new Transform(along, normal.cross(along), normal, hit.location()),
                choice.length * size,
                choice.width * size,
                prop == null ? null : hit.location().minus(prop.position()));
    }
}
