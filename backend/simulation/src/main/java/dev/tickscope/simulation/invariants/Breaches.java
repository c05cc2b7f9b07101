package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.world.Pawn;
import java.util.ArrayList;
import java.util.List;

/** The first breach of each watched invariant by each pawn. Later ones mostly follow from it. */
final class Breaches {
    private final List<Invariant> watched;
    private final List<Breach> all = new ArrayList<>();

    Breaches(List<Invariant> watched) {
        this.watched = watched;
    }

    /** @param what goes after the pawn's name */
    void add(Invariant invariant, Pawn pawn, String what) {
        if (watched.contains(invariant)
                && all.stream()
                        .noneMatch(
                                it -> it.invariant() == invariant && it.entity().equals(pawn.name()))) {
            all.add(new Breach(
                    invariant, pawn.world().tick(), pawn.world().peer(), pawn.name(), pawn.name() + " " + what));
        }
    }

    List<Breach> all() {
        return all;
    }

    static String centimetres(double distance) {
        double rounded = Math.round(distance * 10) / 10.0;
        return rounded == 0 && distance > 0 ? "less than 0.1 cm" : rounded + " cm";
    }
}
