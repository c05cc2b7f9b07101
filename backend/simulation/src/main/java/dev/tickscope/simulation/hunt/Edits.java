package dev.tickscope.simulation.hunt;

import dev.tickscope.simulation.pawn.PawnState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Changes to a draft's pawns and clients, which are all that a hunt varies. */
final class Edits {
    private static final List<String> VARIED = List.of("pawns", "clients");
    private static final List<String> TIMES = List.of("tick", "from", "to", "faultsUntil");

    private Edits() {}

    /** The level, which may be large, is shared. */
    static ObjectNode copy(ObjectNode draft) {
        ObjectNode copy = draft.objectNode();
        draft.forEachEntry((key, value) -> copy.set(key, VARIED.contains(key) ? value.deepCopy() : value));
        return copy;
    }

    static int countInputs(ObjectNode draft) {
        return draft.path("pawns")
                .valueStream()
                .mapToInt(pawn -> pawn.path("inputs").size())
                .sum();
    }

    /** The ticks on which something happens, and tick 0. */
    static List<Integer> times(ObjectNode draft) {
        Set<Integer> times = new TreeSet<>(List.of(0));
        for (String key : TIMES) {
            holders(draft, key).forEach(holder -> times.add(tick(holder, key)));
        }
        return List.copyOf(times);
    }

    /** Takes out the {@code length} ticks before {@code end}. What happened in them happens as they begin. */
    static void cut(ObjectNode draft, int end, int length) {
        for (String key : TIMES) {
            for (ObjectNode holder : holders(draft, key)) {
                int tick = tick(holder, key);
                holder.put(key, tick >= end ? tick - length : Math.min(tick, end - length));
            }
        }
    }

    private static List<ObjectNode> holders(ObjectNode draft, String key) {
        List<ObjectNode> holders = new ArrayList<>();
        for (String part : VARIED) {
            for (JsonNode owner : draft.path(part)) {
                owner.findParents(key).forEach(holder -> holders.add((ObjectNode) holder));
            }
        }
        return holders;
    }

    private static int tick(JsonNode holder, String key) {
        return (int) holder.path(key).asDouble();
    }

    static void sortInputs(ObjectNode draft) {
        for (JsonNode pawn : draft.path("pawns")) {
            if (pawn.get("inputs") instanceof ArrayNode inputs) {
                List<JsonNode> sorted = inputs.valueStream()
                        .sorted(Comparator.comparingInt(input -> tick(input, "tick")))
                        .toList();
                inputs.removeAll().addAll(sorted);
            }
        }
    }

    /** Spawns a pawn where it had got to by some tick, with only those earlier inputs that still hold then. */
    static void startAt(ObjectNode pawn, PawnState state, int tick) {
        pawn.putArray("feet")
                .add(Math.round(state.feet().x()))
                .add(Math.round(state.feet().y()))
                .add(Math.round(state.feet().z()));
        pawn.put("yaw", Math.round(state.yaw)).remove("spawnMove");
        if (pawn.get("inputs") instanceof ArrayNode inputs) {
            Set<String> changedLater = new HashSet<>();
            for (int index = inputs.size() - 1; index >= 0; index--) {
                JsonNode input = inputs.path(index);
                if (tick(input, "tick") < tick && !stillHolds(input, changedLater)) {
                    inputs.remove(index);
                }
            }
        }
    }

    private static boolean stillHolds(JsonNode input, Set<String> changedLater) {
        changedLater.add(input.path("release").toString().toLowerCase(Locale.ROOT));
        boolean held = changedLater.add(input.path("press").toString().toLowerCase(Locale.ROOT));
        boolean steers = input.has("move") && changedLater.add("move");
        boolean looks = input.has("look") && changedLater.add("look");
        return (input.has("press") && held) || steers || looks;
    }
}
