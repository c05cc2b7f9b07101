package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.net.SavedMove;
import dev.tickscope.simulation.net.wire.CompressedFlags;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records the life of each of a pawn's moves, as one record that is completed when something becomes known. It sees
 * both ends of the link, which neither peer does. A client makes one move a tick, so a move's number is its tick.
 */
final class MoveRecorder implements NetObserver {
    /** Longer than any packet can be in flight at the highest tick rate. */
    private static final int REMEMBERED = 1 << 15;

    private record Ran(PawnState result, Command command, InputSource source) {}

    private final PeerLog client;
    private final PeerLog server;
    private final String pawn;
    private final String idPrefix;
    private final CoverMap cover;

    /** This tick's move, until it is sent or the tick ends, so that one row usually holds both. */
    private @Nullable SavedMove unwritten;

    /** What the server has run for the entry that it is about to answer. */
    private final List<Ran> ranForEntry = new ArrayList<>();

    // By sequence number, modulo their length.
    private final int[] firstSentTick = new int[REMEMBERED];
    private final boolean[] arrived = new boolean[REMEMBERED];

    MoveRecorder(PeerLog client, PeerLog server, String pawn, int pawnIndex) {
        this.client = client;
        this.server = server;
        this.pawn = pawn;
        this.idPrefix = "m" + pawnIndex + ".";
        this.cover = client.world().stage().cover();
    }

    @Override
    public void made(SavedMove move) {
        unwritten = move;
        arrived[move.seq() % REMEMBERED] = false;
    }

    @Override
    public void clientTicked() {
        if (unwritten != null) {
            writeMade(beginMove(unwritten).object("fields"), unwritten).close().end();
            unwritten = null;
        }
    }

    @Override
    public void sent(List<SavedMove> moves, int entryBytes, boolean important, boolean willArrive) {
        int entrySeq = moves.get(moves.size() - 1).seq();
        for (SavedMove move : moves) {
            boolean isNew = unwritten != null && unwritten.seq() == move.seq();
            firstSentTick[move.seq() % REMEMBERED] = client.tick();
            RecordWriter out = isNew ? beginMove(move) : completeMove(move.seq());
            out.put("bytes", move.seq() == entrySeq ? entryBytes : 0);
            if (!willArrive) {
                out.put("outcome", "lost");
            }
            out.object("fields").put("sentTick", client.tick()).put("important", important);
            if (moves.size() > 1) {
                out.put("combined", moves.size()).put("entrySeq", entrySeq);
            }
            if (!willArrive) {
                out.put("packetLost", true);
            }
            if (isNew || move.rerun()) {
                writeMade(out, move);
            }
            out.close().end();
            unwritten = isNew ? null : unwritten;
        }
    }

    private RecordWriter beginMove(SavedMove move) {
        return client.begin(RecordType.MOVE, pawn)
                .put("id", idPrefix + move.seq())
                .put("seq", move.seq())
                .put("name", move.mode().callName)
                .put("flags", CompressedFlags.of(move.command()));
    }

    private RecordWriter writeMade(RecordWriter out, SavedMove move) {
        MoveFacts.writeInput(out, "input", move.command());
        MoveFacts.writeResult(out, "client", move.end(), cover);
        return out;
    }

    private RecordWriter completeMove(int seq) {
        return client.complete(RecordType.MOVE, seq, pawn, idPrefix + seq);
    }

    @Override
    public void ran(PawnState result, Command command, InputSource source) {
        Ran ran = new Ran(result, command, source);
        if (source == InputSource.OWN_MOVE) {
            ranForEntry.add(ran);
        } else {
            writeRan(completeMove(result.seq).object("fields"), ran).close().end();
        }
    }

    private RecordWriter writeRan(RecordWriter out, Ran ran) {
        out.put("ranTick", server.tick());
        if (ran.source() != InputSource.OWN_MOVE) {
            out.put("coveredBy", ran.source() == InputSource.NEXT_MOVE ? "nextMove" : "silence");
            MoveFacts.writeInput(out, "serverInput", ran.command());
        }
        MoveFacts.writeResult(out, "server", ran.result(), cover);
        return out;
    }

    @Override
    public void answered(MoveEntry entry, int sentTick, Answer answer, double error) {
        int firstRan = entry.lastSeq() + 1 - ranForEntry.size();
        for (int seq = entry.firstSeq(); seq <= entry.lastSeq(); seq++) {
            // A duplicate, or the resending of a move that got through, is no news.
            if (!arrived[seq % REMEMBERED]) {
                arrived[seq % REMEMBERED] = true;
                Answer own = seq >= firstRan || ranForEntry.isEmpty() ? answer : Answer.STALE;
                RecordWriter out = writeAnswer(completeMove(seq).put("arrivedTick", server.tick()), own);
                if (sentTick != firstSentTick[seq % REMEMBERED]) {
                    out.put("resentTick", sentTick);
                }
                if (seq >= firstRan) {
                    writeRan(
                            seq == entry.lastSeq() ? out.put("error", PeerLog.single(error)) : out,
                            ranForEntry.get(seq - firstRan));
                }
                out.close().end();
            }
        }
        ranForEntry.clear();
    }

    /** Leaves {@code fields} open. */
    private static RecordWriter writeAnswer(RecordWriter out, Answer answer) {
        return switch (answer) {
            case ACKED -> out.put("outcome", "acked").object("fields");
            case CORRECTED -> out.put("outcome", "corrected").object("fields");
            case TOO_SOON -> unanswered(out, "tooSoon");
            case STALE -> unanswered(out, "stale");
            case AHEAD_OF_TIME -> unanswered(out, "aheadOfTime");
        };
    }

    private static RecordWriter unanswered(RecordWriter out, String why) {
        return out.put("outcome", "unanswered").object("fields").put("unanswered", why);
    }

    @Override
    public void heardPushing(String prop) {
        server.event("pushing", pawn).object("fields").put("prop", prop).close().end();
    }

    @Override
    public void corrected(Correction correction) {
        List<Vec3> replayed = correction.replayedPath();
        RecordWriter out = client.event("correction", pawn)
                .put("id", client.nextId('e'))
                .put("cause", idPrefix + correction.seq())
                .object("fields")
                .put("error", PeerLog.single(correction.error()))
                .put("cause", "unknown")
                .put("seq", correction.seq())
                .put("replayedMoves", replayed.size() - 1)
                .put("snap", PeerLog.single(correction.before().position.distance(replayed.get(replayed.size() - 1))));
        PeerLog.points(out, "predictedPath", correction.predictedPath());
        PeerLog.points(out, "replayedPath", replayed);
        out.close().end();
    }

    @Override
    public void overflowed(int dropped) {
        client.event("savedMoveOverflow", pawn)
                .object("fields")
                .put("dropped", dropped)
                .close()
                .end();
    }
}
