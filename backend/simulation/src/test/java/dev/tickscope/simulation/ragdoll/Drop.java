package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.animation.PlacedBones;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Pawn;
import java.util.List;
import java.util.function.Consumer;

/** A scenario's first pawn, let go as a ragdoll. */
final class Drop {
    final Pawn pawn;
    final Rig rig;
    final Ragdoll ragdoll;
    final PlacedBones start;
    final Tracer ruler;
    int checks;
    int ticks;
    private final Tracer tracer;

    Drop(Scenario scenario) {
        Match match = new Match(scenario, MatchObserver.NONE);
        match.step();
        pawn = match.worlds().get(0).pawns().get(0);
        rig = pawn.spec().rig().rig();
        start = pawn.bones();
        ragdoll = new Ragdoll(rig, pawn.scale());
        ragdoll.freeAll(new Ragdoll.Release(start, Vec3.ZERO, pawn.state().position));
        tracer = pawn.world().tracer("body", "", (check, result) -> checks++);
        ruler = pawn.world().tracer("ruler", "", (check, result) -> {});
    }

    int bone(String name) {
        return rig.skeleton().indexOf(name);
    }

    /** Gives the piece that a bone is in this velocity. */
    Drop thrown(String name, Vec3 velocity) {
        int bone = bone(name);
        ragdoll.strike(bone, velocity.times(ragdoll.massWith(bone)), ragdoll.centre(bone));
        return this;
    }

    void tick() {
        ticks++;
        ragdoll.tick(pawn.world().tuning(), this::sweep);
    }

    private List<Hit> sweep(String purpose, double radius, Vec3 from, Vec3 to) {
        return tracer.multi(purpose, Shape.capsule(radius, radius), from, to, CheckFlags.LEVEL);
    }

    Drop toRest(Consumer<Drop> eachTick) {
        while (!ragdoll.isAsleep()) {
            tick();
            eachTick.accept(this);
        }
        return this;
    }

    Vec3 point(int bone, Vec3 local) {
        Placement placement = ragdoll.placement(bone);
        return placement.origin().plus(placement.rotation().rotate(local.times(pawn.scale())));
    }

    Vec3 joint(String name) {
        return point(bone(name), Vec3.ZERO);
    }

    List<Rig.Limb> limbs() {
        return rig.limbs().stream().filter(limb -> !limb.gear()).toList();
    }

    List<Vec3> limbMiddles() {
        return limbs().stream()
                .map(limb -> point(limb.bone(), limb.from().lerp(limb.to(), 0.5)))
                .toList();
    }

    /** How far the worst joint is from where its parent holds it. */
    double widestGap() {
        double widest = 0;
        for (Rig.Limb limb : limbs()) {
            int parent = rig.skeleton().bones().get(limb.bone()).parent();
            Vec3 held = start.transforms().get(parent).inverse().point(start.point(limb.bone(), Vec3.ZERO));
            widest = Math.max(
                    widest, point(parent, held.times(1 / pawn.scale())).distance(point(limb.bone(), Vec3.ZERO)));
        }
        return widest;
    }
}
