package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.Bounds;
import dev.tickscope.simulation.collision.geometry.Probe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The actors, kept sorted by the least X of their bounds. An actor moves little between ticks, so
 * placing it seldom takes more than one swap, and a check visits only those in its own stretch of X.
 */
final class ActorIndex {
    private final Map<String, Actor> byName = new HashMap<>();
    private final List<Actor> sorted = new ArrayList<>();

    /** The greatest length in X that any actor has had. */
    private double longest;

    static final class Actor {
        final String name;
        List<Collider> colliders = List.of();

        /** Around all that any check could hit. They are plain fields, since most checks read nothing else of it. */
        private double minX, minY, minZ, maxX, maxY, maxZ;

        private int rank;

        private Actor(String name, int rank) {
            this.name = name;
            this.rank = rank;
        }

        private void take(List<Collider> newColliders) {
            colliders = newColliders;
            minX = minY = minZ = Double.POSITIVE_INFINITY;
            maxX = maxY = maxZ = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < colliders.size(); i++) {
                Collider collider = colliders.get(i);
                include(collider.solid.bounds(), collider.bodies == null ? 0 : Body.MAX_OVERHANG);
                if (collider.mesh != null) {
                    include(collider.mesh.bounds().moved(collider.centre), 0);
                }
            }
        }

        private void include(Bounds bounds, double margin) {
            minX = Math.min(minX, bounds.min().x() - margin);
            minY = Math.min(minY, bounds.min().y() - margin);
            minZ = Math.min(minZ, bounds.min().z() - margin);
            maxX = Math.max(maxX, bounds.max().x() + margin);
            maxY = Math.max(maxY, bounds.max().y() + margin);
            maxZ = Math.max(maxZ, bounds.max().z() + margin);
        }

        boolean mayTouch(Probe probe) {
            return probe.mayTouch(minX, minY, minZ, maxX, maxY, maxZ);
        }

        boolean startsBefore(double x) {
            return minX < x;
        }
    }

    void place(String name, List<Collider> colliders) {
        Actor actor = byName.get(name);
        if (actor == null) {
            actor = new Actor(name, sorted.size());
            byName.put(name, actor);
            sorted.add(actor);
        }
        actor.take(colliders);
        longest = Math.max(longest, actor.maxX - actor.minX);
        settle(actor);
    }

    void remove(String name) {
        Actor actor = byName.remove(name);
        if (actor != null) {
            while (actor.rank < sorted.size() - 1) {
                swapWithNext(actor.rank);
            }
            sorted.remove(actor.rank);
        }
    }

    /** Sorts anew from the names, for an index that has taken the order of one with other actors. */
    void rebuild() {
        List<Actor> actors = List.copyOf(new TreeMap<>(byName).values());
        byName.clear();
        sorted.clear();
        actors.forEach(actor -> place(actor.name, actor.colliders));
    }

    /** The rank of the first actor that may reach as far as this X. */
    int firstReaching(double x) {
        return countBefore(x - longest);
    }

    int size() {
        return sorted.size();
    }

    Actor at(int rank) {
        return sorted.get(rank);
    }

    private void settle(Actor actor) {
        while (actor.rank > 0 && sorted.get(actor.rank - 1).minX > actor.minX) {
            swapWithNext(actor.rank - 1);
        }
        while (actor.rank < sorted.size() - 1 && sorted.get(actor.rank + 1).minX < actor.minX) {
            swapWithNext(actor.rank);
        }
    }

    private void swapWithNext(int rank) {
        Actor first = sorted.get(rank);
        Actor second = sorted.set(rank + 1, first);
        sorted.set(rank, second);
        first.rank++;
        second.rank--;
    }

    private int countBefore(double x) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted.get(middle).minX < x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
