package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.explain.Explainer;
import dev.tickscope.recording.explain.Explanation;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.NetObserver.Correction;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Records each correction of one pawn, with the cause that the explainer finds in the records so far. */
final class CorrectionRecorder {
    private final PeerLog client;
    private final String pawn;
    private final RecentRecords recent;
    private final Explainer explainer;
    private final CoverMap cover;

    CorrectionRecorder(PeerLog client, String pawn, RecentRecords recent) {
        this.client = client;
        this.pawn = pawn;
        this.recent = recent;
        this.explainer = new Explainer(recent, "cm");
        this.cover = client.world().stage().cover();
    }

    void record(Correction correction, String moveId) {
        String id = client.nextId('e');
        if (recent.isRecordedAlready(client.tick())) {
            return;
        }
        RecentRecords.Keys facts = out -> {
            out.put("name", "correction").put("id", id).put("cause", moveId).object("fields");
            writeFacts(out, correction);
        };
        ObjectNode event =
                recent.keepTree(RecordType.EVENT, client.tick(), client.world().peer(), out -> {
                    facts.write(out);
                    out.close();
                });
        Explanation explanation = explainer.explain(event);
        Explanation.CorrectionGroup group = explanation.group();
        String firstId = group == null ? null : group.first().id();
        RecordWriter out = client.begin(RecordType.EVENT, pawn);
        facts.write(out);
        out.put("cause", explanation.cause().jsonName())
                .put("confident", explanation.confident())
                .put("summary", explanation.summary())
                .put("group", firstId == null ? id : firstId)
                .close()
                .end();
    }

    private void writeFacts(RecordWriter out, Correction correction) {
        List<Vec3> replayed = correction.replayedPath();
        out.put("error", PeerLog.single(correction.error()))
                .put("seq", correction.seq())
                .put("replayedMoves", replayed.size() - 1)
                .put("snap", PeerLog.single(correction.before().position.distance(replayed.get(replayed.size() - 1))));
        PeerLog.points(out, "predictedPath", correction.predictedPath());
        PeerLog.points(out, "replayedPath", replayed);
        out.list("replayedResults");
        correction.rerun().stream()
                .limit(Explainer.REACH_TICKS)
                .forEach(move -> MoveFacts.writeResult(out.element().put("seq", move.seq()), move.end(), cover));
        out.close();
    }
}
