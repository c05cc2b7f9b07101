package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.CapsuleSolid;
import dev.tickscope.simulation.collision.geometry.Probe;
import dev.tickscope.simulation.collision.geometry.Solid;
import dev.tickscope.simulation.collision.geometry.SolidTree;
import dev.tickscope.simulation.collision.geometry.Tolerance;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** One pass of a check through the level and then the actors, which keeps the nearest contacts in order. */
final class Search {
    /** Contacts of one part are the same if they are this close along the way, in centimetres... */
    private static final double SAME_PLACE = 10 * Tolerance.TOUCH;

    /** ...and, unless the shape is a line, their normals have at least this dot product. */
    private static final double SAME_NORMAL = 1 - 1e-9;

    private final Level level;
    private final Probe probe;
    private final Check check;
    private final Vec3 start;
    private final Vec3 move;
    private final int capacity;

    /** Most checks keep one contact or none, so it is only a list that can change from the second on. */
    private List<Contact> nearest = List.of();

    private Search(Level level, Probe probe, Check check, Vec3 start) {
        this.level = level;
        this.probe = probe;
        this.check = check;
        this.start = start;
        move = check.end().minus(check.start());
        capacity = check.has(CheckFlags.SINGLE_RESULT) ? 1 : CheckResult.MAX_HITS + 1;
    }

    /** The contacts of the check's move made from {@code start}: one more than a result holds, if there are. */
    static List<Contact> run(Level level, ActorIndex actors, Probe probe, Check check, Vec3 start) {
        Search search = new Search(level, probe, check, start);
        search.aim();
        if (check.has(CheckFlags.LEVEL)) {
            search.askLevel();
        }
        if (check.has(CheckFlags.ACTORS)) {
            search.askActors(actors);
        }
        return search.nearest;
    }

    private void aim() {
        Vec3 extent = check.shape().extent();
        if (check.shape().kind() == Shape.Kind.CAPSULE && !extent.isZero()) {
            probe.becomeCapsule(extent.x(), extent.z());
        } else {
            probe.becomeBox(extent);
        }
        probe.aim(start, move);
    }

    private void askLevel() {
        SolidTree tree = level.tree();
        tree.sweep(
                probe,
                index -> keep(level.target(index, check.has(CheckFlags.MATERIAL)), tree.solid(index), Vec3.ZERO));
    }

    private void askActors(ActorIndex actors) {
        double reach = check.shape().extent().x() + SAME_PLACE;
        double minX = start.x() + Math.min(move.x(), 0) - reach;
        double maxX = start.x() + Math.max(move.x(), 0) + reach;
        for (int rank = actors.firstReaching(minX);
                rank < actors.size() && actors.at(rank).startsBefore(maxX);
                rank++) {
            ActorIndex.Actor actor = actors.at(rank);
            if (actor.mayTouch(probe) && !actor.name.equals(check.asker())) {
                for (int part = 0; part < actor.colliders.size(); part++) {
                    askCollider(actor.name, part, actor.colliders.get(part));
                }
            }
        }
    }

    private void askCollider(String actor, int part, Collider collider) {
        boolean complex = check.has(CheckFlags.COMPLEX);
        if (complex && collider.bodies != null) {
            askBodies(actor, part, collider, collider.bodies.get());
        } else if (complex && collider.mesh != null) {
            askMesh(actor, part, collider, collider.mesh);
        } else if ((complex || collider.stopsSimpleChecks) && collider.solid.blocks(probe, 0)) {
            Target target = new Target(false, actor, part, collider.component, Hit.NO_INDEX, null, collider.surface);
            keep(target, collider.solid, Vec3.ZERO);
        }
    }

    private void askBodies(String actor, int part, Collider collider, List<Body> bodies) {
        for (int item = 0; item < bodies.size(); item++) {
            Body body = bodies.get(item);
            Solid solid = new CapsuleSolid(body.from(), body.to(), body.radius());
            if (solid.blocks(probe, 0)) {
                Target target = new Target(false, actor, part, collider.component, item, body.bone(), collider.surface);
                keep(target, solid, Vec3.ZERO);
            }
        }
    }

    private void askMesh(String actor, int part, Collider collider, TriangleMesh mesh) {
        SolidTree tree = mesh.tree();
        probe.startAt(start.minus(collider.centre));
        tree.sweep(probe, item -> {
            Surface surface = level.surfaceOf(mesh.triangles().get(item), collider.surface);
            Target target = new Target(false, actor, part, collider.component, item, null, surface);
            keep(target, tree.solid(item), collider.centre);
        });
        probe.startAt(start);
    }

    /** Files the contact that the probe holds. */
    private void keep(Target target, Solid solid, Vec3 origin) {
        Contact contact = new Contact(probe.time(), probe.depth(), probe.normal(), target, solid, origin);
        if (nearest.size() == capacity && nearest.get(capacity - 1).precedes(contact)) {
            return;
        }
        if (capacity == 1 || nearest.isEmpty()) {
            nearest = List.of(contact);
        } else {
            insert(contact);
        }
        if (nearest.size() == capacity) {
            probe.ignoreAfter(nearest.get(capacity - 1).time());
        }
    }

    private void insert(Contact contact) {
        int place = 0;
        while (place < nearest.size() && nearest.get(place).precedes(contact)) {
            if (isSame(nearest.get(place++), contact)) {
                return;
            }
        }
        if (nearest.size() == 1) {
            nearest = new ArrayList<>(nearest);
        }
        for (int later = nearest.size() - 1; later >= place; later--) {
            if (isSame(nearest.get(later), contact)) {
                nearest.remove(later);
            }
        }
        nearest.add(place, contact);
        if (nearest.size() > capacity) {
            nearest.remove(capacity);
        }
    }

    private boolean isSame(Contact one, Contact other) {
        return Math.abs(one.time() - other.time()) * move.length() <= SAME_PLACE
                && Math.abs(one.depth() - other.depth()) <= SAME_PLACE
                && one.target().isOfSamePart(other.target())
                && (probe.isLine() || one.normal().dot(other.normal()) >= SAME_NORMAL);
    }
}
