package dev.tickscope.app.durability;

import dev.tickscope.recording.RecordJson;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a game sends, as a function of the line's number from 0, which the line repeats. Each tick has ten states and
 * an event. An even one opens a span, and an odd one completes the span of 91 ticks before.
 */
record Script(String game) {
    static final int LINES_A_TICK = 12;
    static final int SPAN_TICKS = 91;

    private static final int PAWNS = 10;

    ObjectNode line(int number) {
        int tick = number / LINES_A_TICK;
        int slot = number % LINES_A_TICK;
        ObjectNode line = RecordJson.MAPPER.createObjectNode();
        line.put("type", slot < PAWNS ? "state" : slot == PAWNS ? "event" : "span")
                .put("tick", tick)
                .put("entity", "pawn" + slot % PAWNS)
                .put("line", number);
        var random = new Random(31L * number + game.hashCode());
        if (slot < PAWNS) {
            line.putArray("position").add(tick + 0.5).add(slot * 100).add(random.nextInt(8) + 0.25);
            line.putObject("fields").put("health", random.nextInt(100));
        } else if (slot == PAWNS) {
            line.put("name", game).putObject("fields").put("text", Long.toHexString(random.nextLong()));
        } else if (tick % 2 == 0) {
            line.put("id", "s" + tick).put("name", "Reload");
        } else {
            line.put("id", "s" + (tick - SPAN_TICKS)).put("endTick", tick);
        }
        return line;
    }

    /** The line that opens the span of an even tick. */
    static int spanLine(int tick) {
        return (tick + 1) * LINES_A_TICK - 1;
    }

    /** The records that so many lines amount to, in no order. */
    List<String> records(int lines) {
        Map<String, ObjectNode> byId = new HashMap<>();
        for (int number = 0; number < lines; number++) {
            ObjectNode line = line(number);
            byId.merge(
                    line.path("id").asString("line" + number),
                    line,
                    (first, completion) -> first.setAll(completion.without("tick")));
        }
        return byId.values().stream().map(JsonNode::toString).toList();
    }
}
