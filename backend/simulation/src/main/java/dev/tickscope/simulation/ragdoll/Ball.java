package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.math.Vec3;

/** A sphere on a body, by which it collides. */
final class Ball {
    /** How fast a ball that was found inside a surface comes out, in cm/s. More would throw it. */
    private static final double EMERGING_SPEED = 40;

    final RigidBody body;
    final double radius;
    private final Vec3 local;
    private final Lookout lookout;

    /** Where it was when its piece last moved by a visible amount. */
    Vec3 calmAt;

    /** @param safe a place in the open, from which it looks for its own */
    Ball(RigidBody body, Vec3 centre, double radius, Vec3 safe) {
        this.body = body;
        this.radius = radius;
        this.local = body.toLocal(centre);
        this.lookout = new Lookout(radius, safe);
        this.calmAt = centre;
    }

    Vec3 centre() {
        return body.toWorld(local);
    }

    Vec3 velocity() {
        return body.velocity.get().plus(body.spin.get().cross(body.now.rotate(local)));
    }

    void lookAhead(Vec3 gravity, double seconds, Scenery scenery) {
        lookout.expect(centre().plus(velocity().plus(gravity, seconds), seconds), scenery);
    }

    /** Puts its body back if it went through something that it did not expect. Returns whether it had to. */
    boolean turnBack(Scenery scenery) {
        Vec3 centre = centre();
        Vec3 back = lookout.arrive(centre, scenery).minus(centre);
        if (back.isZero()) {
            return false;
        }
        body.now.setCentre(body.now.centre().plus(back));
        if (body.velocity.get().dot(back) < 0) {
            body.velocity.set(body.velocity.get().alongPlane(back.unit()));
        }
        return true;
    }

    /** Returns how fast it was going into a surface that stopped it, or 0. */
    double collide(double friction, double seconds) {
        double speed = 0;
        for (int i = 0; i < lookout.walls.size(); i++) {
            Lookout.Wall wall = lookout.walls.get(i);
            Vec3 arm = body.now.rotate(local);
            Vec3 centre = body.now.centre().plus(arm);
            double depth = -wall.gap(centre);
            if (depth > 0) {
                Vec3 moved = centre.minus(body.before.toWorld(local));
                double inward = Math.max(0, -moved.dot(wall.normal()));
                double push = Math.min(depth, inward + EMERGING_SPEED * seconds) / body.give(arm, wall.normal());
                body.nudge(arm, wall.normal(), push);
                rub(arm, moved.alongPlane(wall.normal()), friction * push);
                body.touching = true;
                speed = Math.max(speed, inward / seconds);
            }
        }
        return speed;
    }

    /** Friction acts at the centre, so a ball slides to a stop and does not roll on for ever. */
    private void rub(Vec3 arm, Vec3 slid, double most) {
        double distance = slid.length();
        if (distance > 0) {
            Vec3 direction = slid.times(1 / distance);
            body.nudge(arm, direction, -Math.min(most, distance / body.give(arm, direction)));
        }
    }

    /** Moves it out of every known surface at once. */
    void emerge() {
        for (Lookout.Wall wall : lookout.walls) {
            Vec3 arm = body.now.rotate(local);
            double depth = -wall.gap(body.now.centre().plus(arm));
            if (depth > 0) {
                body.nudge(arm, wall.normal(), depth / body.give(arm, wall.normal()));
            }
        }
    }
}
