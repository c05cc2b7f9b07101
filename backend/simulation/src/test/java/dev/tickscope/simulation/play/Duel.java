package dev.tickscope.simulation.play;

import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.SPAN;

import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Short scenarios of rook, at the origin and facing +X, against others. */
public final class Duel {
    public static final String SWING = "{tick: 10, press: melee, release: melee}";

    private Duel() {}

    public static List<ObjectNode> events(Played played, String name) {
        return played.find(EVENT, "name=" + name, "peer=server");
    }

    /** One field of each of the server's events of that name, as text. */
    public static List<String> fields(Played played, String name, String field) {
        return events(played, name).stream()
                .map(event -> event.path("fields").path(field).asString(""))
                .toList();
    }

    public static List<Double> amounts(Played played) {
        return events(played, "damage").stream()
                .map(event -> event.path("fields").path("amount").asDouble())
                .toList();
    }

    public static List<String> moves(Played played, String pawn) {
        return played.find(SPAN, "peer=server", "entity=" + pawn, "track=specialMove").stream()
                .map(span -> span.path("name").asString())
                .toList();
    }

    public static String reason(Played played, String... where) {
        return played.only(DECISION, where).path("reason").asString();
    }

    public static String tap(int tick, String button) {
        return "{tick: " + tick + ", press: " + button + ", release: " + button + "}";
    }
}
