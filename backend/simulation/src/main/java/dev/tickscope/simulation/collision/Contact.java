package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.ContactPoint;
import dev.tickscope.simulation.collision.geometry.Probe;
import dev.tickscope.simulation.collision.geometry.Solid;
import dev.tickscope.simulation.math.Vec3;

/**
 * A hit that may yet lose its place to nearer ones.
 *
 * @param origin what the solid's coordinates are relative to
 */
record Contact(double time, double depth, Vec3 normal, Target target, Solid solid, Vec3 origin) {
    /** Below 0 for a start inside, so that the deepest sorts first. */
    double rank() {
        return time - depth;
    }

    boolean precedes(Contact other) {
        return rank() != other.rank() ? rank() < other.rank() : Target.ORDER.compare(target, other.target) < 0;
    }

    Contact at(double newTime) {
        return new Contact(newTime, depth, normal, target, solid, origin);
    }

    Hit toHit(Check check, Probe probe) {
        Vec3 location = check.start().lerp(check.end(), time);
        Vec3 touching = location.plus(normal, depth).minus(origin);
        boolean withMaterial = check.has(CheckFlags.MATERIAL);
        return new Hit(
                time,
                location,
                ContactPoint.of(probe, touching, solid, normal).plus(origin),
                normal,
                target.actor(),
                target.component(),
                target.item(),
                target.isLevel() ? target.part() : Hit.NO_INDEX,
                target.bone(),
                withMaterial ? target.surface().material() : null,
                withMaterial ? target.surface().physicalMaterial() : null,
                depth);
    }
}
