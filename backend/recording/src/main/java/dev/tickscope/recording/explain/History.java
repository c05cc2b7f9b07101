package dev.tickscope.recording.explain;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.query.RecordQuery;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One predicted entity's records around a correction. */
final class History {
    static final String CORRECTION = "correction";

    private final RecordSource source;
    private final Values values;
    private final String server;
    private final String client;
    private final @Nullable String entity;
    private final Track moves;
    private final Track events;
    private final Map<RecordQuery, List<Fact>> answers = new HashMap<>();

    History(RecordSource source, Values values, String server, ObjectNode around) {
        this.server = server;
        this.source = source;
        this.values = values;
        this.client = Records.peer(around);
        this.entity = Records.entity(around);
        this.moves = new Track((from, to) -> read(RecordType.MOVE, client, from, to), Records.tick(around));
        this.events = new Track((from, to) -> read(RecordType.EVENT, client, from, to), Records.tick(around));
    }

    /** The name of the peer that predicts. */
    String client() {
        return client;
    }

    String server() {
        return server;
    }

    Values values() {
        return values;
    }

    /** The client's events of one name, from this tick on. */
    Stream<Fact> eventsSince(long tick, String name) {
        return events.since(tick).filter(event -> event.name().equals(name));
    }

    /** The last that the client had taken when it sent this move. A game may date the move's own to the same tick. */
    @Nullable
    Fact correctionBefore(Move move) {
        return events.backFrom(move.sentTick())
                .filter(event -> event.name().equals(CORRECTION))
                .filter(correction -> correction.tick() < move.tick() || !move.equals(correctedBy(correction)))
                .findFirst()
                .orElse(null);
    }

    /** The moves of this tick and earlier ones, the latest first. */
    Stream<Move> movesBackFrom(long tick) {
        return moves.backFrom(tick).map(Move::new);
    }

    @Nullable
    Move before(Move move) {
        Fact earlier = moves.before(move.fact().place());
        return earlier == null ? null : new Move(earlier);
    }

    /** This move and those after it. */
    Stream<Move> from(Move first) {
        return moves.since(first.tick()).map(Move::new).dropWhile(move -> move.isBefore(first));
    }

    /** The move that a correction answers: the one that it names, or else the last that the server corrected. */
    @Nullable
    Move correctedBy(Fact correction) {
        String cause = Values.text(correction.key("cause"));
        Long seq = correction.seq();
        Predicate<Move> answered = move -> move.is("corrected") && move.ranTick() <= correction.tick();
        if (seq != null) {
            answered = move -> move.seq() == seq;
        } else if (!cause.isEmpty()) {
            answered = move -> cause.equals(move.fact().id());
        }
        return movesBackFrom(correction.tick()).filter(answered).findFirst().orElse(null);
    }

    /** The correction that the client took for this move. */
    @Nullable
    Fact takenFor(Move move) {
        return eventsSince(move.tick(), CORRECTION)
                .filter(correction -> {
                    Move answered = correctedBy(correction);
                    return answered != null && !answered.isBefore(move);
                })
                .findFirst()
                .filter(correction -> move.equals(correctedBy(correction)))
                .orElse(null);
    }

    List<Fact> read(RecordType type, String peer, long from, long to) {
        return read(type, peer, entity, from, to);
    }

    List<Fact> read(RecordType type, String peer, @Nullable String about, long from, long to) {
        return answers.computeIfAbsent(
                new RecordQuery(type, peer, about, from, to, List.of()), query -> Fact.numbered(source.find(query)));
    }
}
