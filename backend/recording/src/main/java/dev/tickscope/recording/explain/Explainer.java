package dev.tickscope.recording.explain;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Says why a client was corrected, from records alone, so it serves any game that records its moves. */
public final class Explainer {
    /** How far from the correction it reads, either way. */
    public static final int REACH_TICKS = 1024;

    private static final int MAX_GROUP = 256;

    private final RecordSource source;
    private final Values values;
    private final String server;

    /** @param units of the recording's header */
    public Explainer(RecordSource source, String units) {
        this(source, units, Records.DEFAULT_PEER);
    }

    /** @param server the name of the peer that judges the moves */
    public Explainer(RecordSource source, String units, String server) {
        this.server = server;
        this.source = source;
        this.values = new Values(units);
    }

    /**
     * @param record a correction event, or a move that the server corrected
     * @throws InvalidInputException when it is neither
     */
    public Explanation explain(ObjectNode record) {
        Fact asked = new Fact(record, 0);
        RecordType type = Records.type(record);
        if (explains(record)) {
            return type == RecordType.EVENT ? explainEvent(record) : explainMove(new Move(asked));
        }
        String what = type == RecordType.MOVE ? "a move that was not corrected" : "not a correction or a move";
        throw new InvalidInputException("record '" + asked.id() + "' is " + what
                + "; only a correction event or a move whose outcome is 'corrected' has an explanation");
    }

    /** Whether it is a correction event, or a move that the server corrected. */
    public static boolean explains(ObjectNode record) {
        Fact fact = new Fact(record, 0);
        return Records.type(record) == RecordType.EVENT
                ? fact.name().equals(History.CORRECTION)
                : Records.type(record) == RecordType.MOVE && new Move(fact).is("corrected");
    }

    private Explanation explainEvent(ObjectNode record) {
        History history = new History(source, values, server, record);
        Fact correction = history.eventsSince(Records.tick(record), History.CORRECTION)
                .filter(event -> event.record().equals(record))
                .findFirst()
                .orElse(new Fact(record, 0));
        Move move = history.correctedBy(correction);
        return move == null
                ? unknown(correction, "the move that was corrected is not among the recorded moves")
                : explain(history, move, correction);
    }

    private Explanation explainMove(Move asked) {
        History history = new History(source, values, server, asked.fact().record());
        Move judged = history.from(asked)
                .filter(move -> move.seq() == asked.entrySeq())
                .findFirst()
                .orElse(asked);
        Fact correction = history.takenFor(judged);
        return correction == null ? explain(history, judged, null) : explainEvent(correction.record());
    }

    private static Explanation explain(History history, Move move, @Nullable Fact correction) {
        Prediction prediction = new Prediction(history, move);
        Comparison corrected = prediction.compare(move);
        if (corrected == null) {
            return unknown(
                    move.fact(), "move " + move.seq() + " lacks a side's result, in fields.client or fields.server");
        }
        Trace trace = new Trace(corrected);
        Finding finding = trace.finding();
        Move first = finding.at().move;
        List<Fact> group = group(history, first, correction);
        Story story = new Story(prediction, corrected, trace);
        return new Explanation(
                finding.cause(),
                finding.doubt() == null,
                story.summary(),
                Records.entity(move.fact().record()),
                history.client(),
                new Explanation.FirstMove(
                        first.seq(), first.tick(), first.fact().id()),
                difference(finding.at()),
                describe(group),
                story.evidence(correction, group));
    }

    /** The corrections that go back to the same move. */
    private static List<Fact> group(History history, Move first, @Nullable Fact own) {
        List<Fact> group = new ArrayList<>();
        Iterator<Fact> candidates =
                history.eventsSince(first.tick(), History.CORRECTION).iterator();
        while (group.size() < MAX_GROUP && candidates.hasNext()) {
            Fact correction = candidates.next();
            Move move = history.correctedBy(correction);
            if (move == null || move.isBefore(first)) {
                continue;
            }
            Prediction prediction = new Prediction(history, move);
            if (prediction.supersedes(first)) {
                break;
            }
            if (correction.equals(own) || beginsAt(first, prediction.compare(move))) {
                group.add(correction);
            }
        }
        return group;
    }

    private static boolean beginsAt(Move first, @Nullable Comparison corrected) {
        return corrected != null && new Trace(corrected).finding().at().move.equals(first);
    }

    private static Explanation.@Nullable CorrectionGroup describe(List<Fact> group) {
        List<Explanation.GroupedCorrection> members = new ArrayList<>();
        for (Fact correction : group) {
            JsonNode error = correction.field("error");
            members.add(new Explanation.GroupedCorrection(
                    correction.tick(), correction.id(), error.isNumber() ? RecordJson.meaning(error) : null));
        }
        return members.isEmpty() ? null : new Explanation.CorrectionGroup(members.get(0), members);
    }

    private static Explanation.@Nullable FieldDifference difference(Comparison at) {
        String field = at.firstField();
        return field == null
                ? null
                : new Explanation.FieldDifference(
                        field,
                        at.client.result().path(field),
                        at.server.result().path(field));
    }

    private static Explanation unknown(Fact about, String missing) {
        String summary = "The cause is unknown: " + missing + ".";
        ObjectNode record = about.record();
        return new Explanation(
                Cause.UNKNOWN,
                false,
                summary,
                Records.entity(record),
                Records.peer(record),
                null,
                null,
                null,
                List.of(about.shows(summary)));
    }
}
