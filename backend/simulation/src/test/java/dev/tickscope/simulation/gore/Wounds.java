package dev.tickscope.simulation.gore;

import dev.tickscope.recording.RecordType;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Hurts rook by order, and reads what came of it. */
final class Wounds {
    private Wounds() {}

    static String kill(String type, String bone) {
        return "{tick: 5, damage: 5000, type: " + type + ", bone: " + bone + ", from: [500, 0, 78]}";
    }

    static Script rook(int ticks, String keys, String... orders) {
        return Script.onAFloor(ticks)
                .pawn("name: rook, orders: " + List.of(orders) + (keys.isEmpty() ? "" : ", " + keys));
    }

    static List<ObjectNode> breaks(Played played) {
        return played.find(RecordType.EVENT, "name=jointBroken");
    }

    static List<String> joints(Played played) {
        return field(breaks(played), "joint");
    }

    static List<String> field(List<ObjectNode> records, String key) {
        return records.stream()
                .map(record -> record.path("fields").path(key).asString())
                .toList();
    }

    static List<ObjectNode> ragdolls(Played played) {
        return played.find(RecordType.STATE, "fields.kind=ragdoll");
    }

    static ObjectNode ragdollAt(Played played, int tick) {
        return played.only(RecordType.STATE, "fields.kind=ragdoll", "tick=" + tick);
    }

    static Vec3 bone(JsonNode ragdoll, String name) {
        return Played.vector(ragdoll.path("pose").path("bones").path(name));
    }

    static List<String> words(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }
}
