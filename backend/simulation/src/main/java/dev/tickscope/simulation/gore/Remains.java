package dev.tickscope.simulation.gore;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.COUNT;
import static dev.tickscope.simulation.tuning.Setting.Unit.SPEED;

import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.blood.Blood;
import dev.tickscope.simulation.blood.Source;
import dev.tickscope.simulation.blood.Trail;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.ragdoll.Ragdoll;
import dev.tickscope.simulation.skin.Landmark;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.List;

/** What physics has taken of one life of a pawn: a limb, or the whole body. It outlasts that life as a corpse. */
public final class Remains {
    static final Setting IMPACT_SPEED =
            SPEED.setting("gore.gibImpactSpeed", 150, "A gib that hits something this fast leaves blood.");
    static final Setting MAX_IMPACTS =
            COUNT.setting("gore.maxGibImpacts", 10, "Of one body's gibs. More would crowd out other decals.");

    /** In cm. A gib lands limb by limb, and that is one impact. */
    private static final double IMPACT_SPACING = 30;

    private final String name;
    private final Pawn pawn;
    private final Ragdoll ragdoll;

    /** In the order of breaking. The weights of the first {@link #swapped} are hard. */
    final List<String> broken = new ArrayList<>();

    final List<String> hidden = new ArrayList<>();
    private int swapped;
    boolean goreMesh;
    boolean whole;
    boolean changed;

    /** When its pawn left it; -1 before that. */
    int abandonedTick = -1;

    private final List<Vec3> impacts = new ArrayList<>();
    private boolean pooled;

    Remains(String name, Pawn pawn) {
        this.name = name;
        this.pawn = pawn;
        this.ragdoll = new Ragdoll(pawn.spec().rig().rig(), pawn.scale());
    }

    /** The mesh's tick: one swap for all the breaks since the last one. */
    void swapWeights(GoreObserver observer) {
        if (swapped < broken.size()) {
            observer.swappedWeights(this, List.copyOf(broken.subList(swapped, broken.size())));
            swapped = broken.size();
            changed = true;
        }
    }

    void fall(Blood blood, GoreObserver observer) {
        if (ragdoll.isAsleep()) {
            return;
        }
        changed = true;
        World world = pawn.world();
        Tracer tracer = world.tracer(name, "", observer);
        for (Ragdoll.Impact impact :
                ragdoll.tick(world.tuning(), (purpose, radius, from, to) -> sweep(tracer, purpose, radius, from, to))) {
            if (impact.speed() >= world.tuning().get(IMPACT_SPEED)
                    && impacts.size() < world.tuning().get(MAX_IMPACTS)
                    && impacts.stream().allMatch(earlier -> earlier.distance(impact.at()) > IMPACT_SPACING)
                    && isGib(impact.piece())) {
                impacts.add(impact.at());
                blood.leave(Trail.GIB_IMPACT, new Source(pawn, impact.at(), Vec3.ZERO));
            }
        }
        int pelvis = pawn.spec().rig().landmark(Landmark.PELVIS).orElse(0);
        if (whole && !pooled && ragdoll.isAsleep(pelvis)) {
            pooled = true;
            blood.leave(Trail.POOL, new Source(pawn, ragdoll.centre(pelvis), Vec3.ZERO));
        }
    }

    /** A corpse at rest has been shown for the last time, and would be half of each snapshot. */
    void forgetIfFinal() {
        if (isAbandoned() && ragdoll.isAsleep() && swapped == broken.size()) {
            ragdoll.forget();
        }
    }

    /** Bodies meet the level and props, and pass through pawns. */
    private List<Hit> sweep(Tracer tracer, String purpose, double radius, Vec3 from, Vec3 to) {
        List<Hit> hits = new ArrayList<>();
        for (Hit hit : tracer.multi(purpose, Shape.capsule(radius, radius), from, to, LEVEL | ACTORS)) {
            if (hit.isLevel() || pawn.world().prop(hit.actor()) != null) {
                hits.add(hit);
            }
        }
        return hits;
    }

    private boolean isGib(int bone) {
        Skeleton skeleton = pawn.spec().rig().rig().skeleton();
        return !hidden.contains(skeleton.name(bone))
                && broken.stream().anyMatch(joint -> skeleton.isWithin(bone, skeleton.indexOf(joint)));
    }

    /** Of its entity. */
    public String name() {
        return name;
    }

    public Pawn pawn() {
        return pawn;
    }

    public Ragdoll ragdoll() {
        return ragdoll;
    }

    public boolean isAbandoned() {
        return abandonedTick >= 0;
    }

    public boolean usesGoreMesh() {
        return goreMesh;
    }

    /** The broken joints whose seams have taken their hard weights. */
    public List<String> swappedJoints() {
        return broken.subList(0, swapped);
    }

    /** The pieces that burst, once their seams have opened. */
    public List<String> burstPieces() {
        return hidden.stream().filter(swappedJoints()::contains).toList();
    }
}
