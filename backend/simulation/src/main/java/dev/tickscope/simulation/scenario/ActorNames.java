package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.scenario.document.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Pawns, props and items share one set of names, since records and hits name them alike. */
final class ActorNames {
    private final Set<String> names = new LinkedHashSet<>();

    String claim(Value value) {
        String name = value.name();
        if (name.equals(Hit.WORLD)) {
            throw value.wrong("'" + Hit.WORLD + "' is the name that hits give the level");
        }
        if (!names.add(name)) {
            throw value.wrong("another pawn, prop or item is named " + Words.quoted(name));
        }
        return name;
    }

    List<String> all() {
        return List.copyOf(names);
    }
}
