package dev.tickscope.recording.explain;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.query.RecordQuery;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One predicted entity's records around a tick. Moves are read a few at a time, as a search reaches them. */
final class History {
    private static final int FIRST_PAGE_TICKS = 8;

    private final RecordSource source;
    private final String client;
    private final @Nullable String entity;
    private final Values values;
    private final long oldestTick;
    private final long newestTick;
    private final List<Fact> clientEvents;
    private final List<Fact> corrections;
    private final NavigableMap<Move.Place, Move> moves = new TreeMap<>();
    private long readFrom;
    private long readTo;

    History(RecordSource source, Values values, ObjectNode around) {
        long tick = Records.tick(around);
        this.source = source;
        this.values = values;
        this.client = Records.peer(around);
        this.entity = Records.entity(around);
        this.oldestTick = Math.min(tick, tick - Explainer.REACH_TICKS);
        this.newestTick = Math.max(tick, tick + Explainer.REACH_TICKS);
        this.clientEvents = read(RecordType.EVENT, client, oldestTick, newestTick);
        this.corrections = clientEvents("correction");
        this.readFrom = tick;
        this.readTo = tick;
        readMoves(tick, tick);
    }

    /** The name of the peer that predicts. */
    String client() {
        return client;
    }

    Values values() {
        return values;
    }

    List<Fact> corrections() {
        return corrections;
    }

    List<Fact> clientEvents(String name) {
        return clientEvents.stream().filter(event -> event.name().equals(name)).toList();
    }

    /** The latest move, made no later than the tick, that passes the test. */
    @Nullable
    Move latest(long tick, Predicate<Move> test) {
        if (tick > readTo) {
            readMoves(readTo + 1, tick);
            readTo = tick;
        }
        Move move = before(new Move.Place(tick, Integer.MAX_VALUE));
        while (move != null && !test.test(move)) {
            move = before(move);
        }
        return move;
    }

    @Nullable
    Move before(Move move) {
        return before(move.place());
    }

    private @Nullable Move before(Move.Place place) {
        Map.Entry<Move.Place, Move> found = moves.lowerEntry(place);
        while (found == null && readEarlier()) {
            found = moves.lowerEntry(place);
        }
        return found == null ? null : found.getValue();
    }

    @Nullable
    Move after(Move move) {
        Map.Entry<Move.Place, Move> found = moves.higherEntry(move.place());
        while (found == null && readLater()) {
            found = moves.higherEntry(move.place());
        }
        return found == null ? null : found.getValue();
    }

    /** This move and those after it, read only as they are taken. */
    Stream<Move> from(Move first) {
        return Stream.iterate(first, Objects::nonNull, this::after);
    }

    /** The move that a correction answers: the one that it names, or else the last that the server corrected. */
    @Nullable
    Move correctedBy(Fact correction) {
        String cause = Values.text(correction.key("cause"));
        Long seq = correction.seq();
        return latest(
                correction.tick(),
                move -> seq != null
                        ? move.seq() == seq
                        : cause.isEmpty()
                                ? move.is("corrected") && move.ranTick() <= correction.tick()
                                : cause.equals(move.fact().id()));
    }

    /** The correction that the client took for this move. */
    @Nullable
    Fact takenFor(Move move) {
        return corrections.stream()
                .filter(correction -> correction.tick() >= move.tick() && move.equals(correctedBy(correction)))
                .findFirst()
                .orElse(null);
    }

    List<Fact> read(RecordType type, String peer, long from, long to) {
        return read(type, peer, entity, from, to);
    }

    List<Fact> read(RecordType type, String peer, @Nullable String about, long from, long to) {
        return Fact.numbered(source.find(new RecordQuery(type, peer, about, from, to, List.of())));
    }

    private boolean readEarlier() {
        if (readFrom == oldestTick) {
            return false;
        }
        long last = readFrom - 1;
        readFrom -= Math.min(readFrom - oldestTick, pageTicks());
        readMoves(readFrom, last);
        return true;
    }

    private boolean readLater() {
        if (readTo == newestTick) {
            return false;
        }
        long first = readTo + 1;
        readTo += Math.min(newestTick - readTo, pageTicks());
        readMoves(first, readTo);
        return true;
    }

    private long pageTicks() {
        return Math.max(FIRST_PAGE_TICKS, readTo - readFrom);
    }

    private void readMoves(long from, long to) {
        read(RecordType.MOVE, client, from, to).stream().map(Move::new).forEach(move -> moves.put(move.place(), move));
    }
}
