package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.Bounds;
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
        List<Collider> colliders;
        Bounds bounds;
        private int rank;

        private Actor(String name, List<Collider> colliders, Bounds bounds) {
            this.name = name;
            this.colliders = colliders;
            this.bounds = bounds;
        }

        private double minX() {
            return bounds.min().x();
        }
    }

    void place(String name, List<Collider> colliders) {
        Bounds bounds = colliders.get(0).bounds();
        for (int i = 1; i < colliders.size(); i++) {
            bounds = bounds.with(colliders.get(i).bounds());
        }
        longest = Math.max(longest, bounds.max().x() - bounds.min().x());
        Actor actor = byName.get(name);
        if (actor == null) {
            actor = new Actor(name, colliders, bounds);
            actor.rank = sorted.size();
            byName.put(name, actor);
            sorted.add(actor);
        } else {
            actor.colliders = colliders;
            actor.bounds = bounds;
        }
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

    /** The actors that may reach into a stretch of X, as a view that lasts until the next change. */
    List<Actor> between(double minX, double maxX) {
        return sorted.subList(countBefore(minX - longest), countBefore(maxX));
    }

    private void settle(Actor actor) {
        while (actor.rank > 0 && sorted.get(actor.rank - 1).minX() > actor.minX()) {
            swapWithNext(actor.rank - 1);
        }
        while (actor.rank < sorted.size() - 1 && sorted.get(actor.rank + 1).minX() < actor.minX()) {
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
            if (sorted.get(middle).minX() < x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
