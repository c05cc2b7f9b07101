package dev.tickscope.server.store;

import dev.tickscope.recording.simulator.Fork;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** A {@link Fork} as the API describes it. Naming the class of its trees would make springdoc describe their methods. */
public record ForkChanges(
        String parent,
        String parentName,
        int tick,
        Map<String, Object> set,
        Map<String, Object> inputs,
        Map<String, Object> level) {

    static ForkChanges of(Fork fork) {
        return new ForkChanges(
                fork.parent(), fork.parentName(), fork.tick(), map(fork.set()), map(fork.inputs()), map(fork.level()));
    }

    private static Map<String, Object> map(ObjectNode tree) {
        Map<String, Object> map = new LinkedHashMap<>();
        tree.forEachEntry(map::put);
        return map;
    }

    public boolean changesAnything() {
        return !set.isEmpty() || !inputs.isEmpty() || !level.isEmpty();
    }
}
