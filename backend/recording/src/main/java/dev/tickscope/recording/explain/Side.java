package dev.tickscope.recording.explain;

import dev.tickscope.recording.RecordType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One peer's running of one move.
 *
 * @param name what a sentence calls the peer
 * @param replayFrom the corrected move, when the client ran this one again after a correction
 */
record Side(
        History history,
        String peer,
        String name,
        long tick,
        long seq,
        @Nullable Long replayFrom,
        JsonNode result) {
    static final String SERVER = "the server";

    boolean replayed() {
        return replayFrom != null;
    }

    List<Fact> checks() {
        return made(RecordType.CHECK);
    }

    List<Fact> decisions() {
        return made(RecordType.DECISION);
    }

    List<Fact> events(String eventName) {
        return made(RecordType.EVENT).stream()
                .filter(event -> event.name().equals(eventName))
                .toList();
    }

    /** Where none of a tick's records names its move, all are taken to belong to the one that ran on that tick. */
    private List<Fact> made(RecordType type) {
        List<Fact> onTick = history.read(type, peer, tick, tick);
        boolean named = onTick.stream().anyMatch(fact -> fact.seq() != null);
        return onTick.stream()
                .filter(fact -> (!named || Objects.equals(fact.seq(), seq)) && isOfThisRun(fact))
                .toList();
    }

    /** Two corrections may arrive on one tick, and each has its replay. */
    private boolean isOfThisRun(Fact fact) {
        boolean inReplay = fact.field("replayed").asBoolean(false);
        return replayFrom == null
                ? !inReplay
                : inReplay && Values.whole(fact.field("replayFrom"), replayFrom) == replayFrom;
    }
}
