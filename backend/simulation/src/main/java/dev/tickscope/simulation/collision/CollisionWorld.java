package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.Probe;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** One peer's view of what is solid: the shared level, and its own actors. It is for one thread at a time. */
public final class CollisionWorld {
    private final Level level;
    private final ActorIndex actors = new ActorIndex();
    private final Probe probe = new Probe();

    public CollisionWorld(Level level) {
        this.level = level;
    }

    public Level level() {
        return level;
    }

    /** Replaces all of the actor's colliders. */
    public void place(String actor, List<Collider> colliders) {
        if (colliders.isEmpty()) {
            actors.remove(actor);
        } else {
            actors.place(actor, List.copyOf(colliders));
        }
    }

    public void remove(String actor) {
        actors.remove(actor);
    }

    /** Must follow taking over from a world that began with other actors. */
    public void reindex() {
        actors.rebuild();
    }

    /** The only way to ask this world, so that no check goes unobserved. The asker never hits itself. */
    public Tracer tracer(String asker, String askerComponent, CheckObserver observer) {
        return new Tracer(this, asker, askerComponent, observer);
    }

    CheckResult answer(Check check) {
        List<Contact> contacts = search(check, check.start());
        if (probe.grazed()) {
            contacts = Seams.close(check, contacts, start -> search(check, start));
        }
        if (contacts.isEmpty()) {
            return CheckResult.MISS;
        }
        if (contacts.size() == 1) {
            return new CheckResult(List.of(contacts.get(0).toHit(check, probe)), false);
        }
        Hit[] hits = new Hit[Math.min(contacts.size(), CheckResult.MAX_HITS)];
        for (int i = 0; i < hits.length; i++) {
            hits[i] = contacts.get(i).toHit(check, probe);
        }
        return new CheckResult(List.of(hits), contacts.size() > hits.length);
    }

    private List<Contact> search(Check check, Vec3 start) {
        return Search.run(level, actors, probe, check, start);
    }
}
