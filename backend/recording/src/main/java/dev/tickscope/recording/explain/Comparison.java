package dev.tickscope.recording.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The two sides' results of one move, and the way back to the move before. */
final class Comparison {
    static final String SPECIAL_MOVE = "specialMove";
    static final String POSITION = "position";

    /** A server corrects any difference in these. */
    private static final List<String> MODES = List.of(SPECIAL_MOVE, "physics");

    private static final List<String> MOTION = List.of(POSITION, "velocity", "yaw", "rotation");

    /** The usual limit of a position error, for moves that the server did not judge. */
    private static final double TOLERATED_CM = Math.sqrt(3);

    final Move move;
    final Side client;
    final Side server;

    private final Prediction prediction;
    private final List<String> differing;
    private final List<Move> span = new ArrayList<>();
    private @Nullable Comparison previous;

    Comparison(Prediction prediction, Move move, Side client, Side server) {
        this.prediction = prediction;
        this.move = move;
        this.client = client;
        this.server = server;
        List<String> keys = values().differingKeys(client.result(), server.result());
        this.differing = isCarried() ? stateAmong(keys) : keys;
    }

    /** Each side has such a pawn wherever it has the carrier, and a server does not correct that. */
    private boolean isCarried() {
        return client.result().path("carried").asBoolean(false)
                && server.result().path("carried").asBoolean(false);
    }

    History history() {
        return prediction.history();
    }

    Values values() {
        return history().values();
    }

    /** The nearest earlier move that has both results; null when the records do not go back that far. */
    @Nullable
    Comparison previous() {
        if (span.isEmpty()) {
            span.add(move);
            Move earlier = prediction.supersedes(move) ? null : history().before(move);
            while (earlier != null && (previous = prediction.compare(earlier)) == null) {
                span.add(earlier);
                earlier = history().before(earlier);
            }
            Collections.reverse(span);
        }
        return previous;
    }

    /** The moves after {@link #previous}, up to this one. All but the last lack a result. */
    List<Move> span() {
        previous();
        return span;
    }

    /** This, and the earlier ones for as long as they pass the test; the earliest comes first. */
    List<Comparison> runBack(Predicate<Comparison> test) {
        List<Comparison> run = new ArrayList<>(List.of(this));
        for (Comparison at = previous(); at != null && test.test(at); at = at.previous()) {
            run.add(at);
        }
        Collections.reverse(run);
        return run;
    }

    /** In the order in which the client recorded them. */
    List<String> differing() {
        return differing;
    }

    /** Those that differ here and did not on the move before. */
    List<String> newlyDiffering() {
        Comparison before = previous();
        return differing.stream()
                .filter(field -> before == null || !before.differing.contains(field))
                .toList();
    }

    /** Whether this field is a counter that this move ran out or wound up on one side only. */
    boolean turnedOnOneSide(String field) {
        Comparison before = previous();
        return before != null
                && client.result().path(field).isIntegralNumber()
                && turned(before.client, client, field) != turned(before.server, server, field);
    }

    private static boolean turned(Side before, Side after, String field) {
        long was = Values.whole(before.result().path(field), 0);
        long now = Values.whole(after.result().path(field), 0);
        return (was > 0 && now == 0) || now > was + 1;
    }

    /** Leaves out the fields that say where the pawn is and how it moves. */
    static List<String> stateAmong(List<String> fields) {
        return fields.stream().filter(field -> !MOTION.contains(field)).toList();
    }

    boolean differsInMode() {
        return MODES.stream().anyMatch(differing::contains);
    }

    /** What a server that corrects this result objects to. */
    String judgedField() {
        if (differsInMode()) {
            return MODES.stream().filter(differing::contains).findFirst().orElseThrow();
        }
        return isDrifting() || differing.contains(POSITION) || differing.isEmpty() ? POSITION : differing.get(0);
    }

    /** Whether the server corrects such a result, or would have if it had judged it. */
    boolean isWrong() {
        boolean accepted = move.is("acked") && !client.replayed();
        return !accepted && (differsInMode() || error() > values().centimetres(TOLERATED_CM));
    }

    double error() {
        return offset().length();
    }

    /** How much this move changed the gap between the two positions. */
    double growth() {
        Comparison before = previous();
        return before == null ? error() : offset().minus(before.offset()).length();
    }

    /** Whether the two pawns move differently, and are not just apart. */
    boolean isDrifting() {
        return (!differing.isEmpty()
                        && growth() > values().noiseAt(client.result().path(POSITION)))
                || differing.stream().anyMatch(field -> MOTION.contains(field) && !field.equals(POSITION));
    }

    /** The first field that this move made differ. */
    @Nullable
    String firstField() {
        List<String> fresh = newlyDiffering();
        if (differing.contains(POSITION) && stateAmong(fresh).isEmpty() && !fresh.contains("yaw")) {
            return POSITION;
        }
        return Stream.concat(fresh.stream(), differing.stream()).findFirst().orElse(null);
    }

    /** Both values of a field, as the end of a sentence. */
    String describe(String field) {
        Comparison before = previous();
        JsonNode was = before == null
                ? MissingNode.getInstance()
                : before.client.result().path(field);
        if (before != null && was.isIntegralNumber() && !before.differing.contains(field)) {
            return field + " " + change(was, client, field) + " and " + change(was, server, field);
        }
        String apart = field.equals(POSITION) ? ", " + values().length(error()) + " apart" : "";
        return field + " was " + Values.text(client.result().path(field)) + " on " + client.name() + " and "
                + Values.text(server.result().path(field)) + " on the server" + apart;
    }

    private static String change(JsonNode was, Side side, String field) {
        String now = Values.text(side.result().path(field));
        String old = Values.text(was);
        return (now.equals(old) ? "stayed at " : "went from " + old + " to ") + now + " on " + side.name();
    }

    private Vector offset() {
        Side judged = isCarried() ? server : client;
        return Vector.between(judged.result().path(POSITION), server.result().path(POSITION));
    }
}
