package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.net.SavedMove;
import dev.tickscope.simulation.net.wire.CompressedFlags;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records the life of each of a pawn's moves, as one record that is completed when something becomes known. It sees
 * both ends of the link, which neither peer does. A client makes one move a tick, so a move's number is its tick.
 */
final class MoveRecorder implements NetObserver {
    /** Longer than any packet can be in flight at the highest tick rate. */
    private static final int REMEMBERED = 1 << 15;

    private record Ran(int tick, PawnState result, Command command, InputSource source) {}

    private final PeerLog client;
    private final PeerLog server;
    private final String pawn;
    private final String idPrefix;
    private final CoverMap cover;
    private final RecentRecords recent;
    private final CorrectionRecorder corrections;

    /** This tick's move, until it is sent or the tick ends, so that one row usually holds both. */
    private @Nullable SavedMove unwritten;

    /** What the server has run for the entry that it is about to answer. */
    private final List<Ran> ranForEntry = new ArrayList<>();

    // By sequence number, modulo their length. Every snapshot holds them, so they are small.
    /** From making a move to first sending it: at most 250 ticks, at the lowest send rate and highest tick rate. */
    private final byte[] ticksHeld = new byte[REMEMBERED];

    private final BitSet arrived = new BitSet();

    MoveRecorder(PeerLog client, PeerLog server, String pawn, RecentRecords recent, int pawnIndex) {
        this.client = client;
        this.server = server;
        this.pawn = pawn;
        this.idPrefix = "m" + pawnIndex + ".";
        this.cover = client.world().stage().cover();
        this.recent = recent;
        this.corrections = new CorrectionRecorder(client, pawn, recent);
    }

    @Override
    public void made(SavedMove move) {
        unwritten = move;
        arrived.clear(move.seq() % REMEMBERED);
    }

    @Override
    public void clientTicked() {
        SavedMove move = unwritten;
        if (move != null) {
            beginMove(move, out -> writeMade(out.object("fields"), move).close());
        }
    }

    @Override
    public void sent(List<SavedMove> moves, int entryBytes, boolean important, boolean willArrive) {
        int entrySeq = moves.get(moves.size() - 1).seq();
        int combined = moves.size();
        int tick = client.tick();
        for (SavedMove move : moves) {
            boolean isNew = unwritten != null && unwritten.seq() == move.seq();
            ticksHeld[move.seq() % REMEMBERED] = (byte) (tick - move.seq());
            RecentRecords.Keys keys = out -> {
                out.put("bytes", move.seq() == entrySeq ? entryBytes : 0);
                if (!willArrive) {
                    out.put("outcome", "lost");
                }
                out.object("fields").put("sentTick", tick).put("important", important);
                if (combined > 1) {
                    out.put("combined", combined).put("entrySeq", entrySeq);
                }
                if (!willArrive) {
                    out.put("packetLost", true);
                }
                (isNew || move.rerun() ? writeMade(out, move) : out).close();
            };
            if (isNew) {
                beginMove(move, keys);
            } else {
                completeMove(move.seq(), keys);
            }
        }
    }

    private void beginMove(SavedMove move, RecentRecords.Keys rest) {
        unwritten = null;
        client.write(
                RecordType.MOVE,
                pawn,
                recent,
                out -> rest.write(out.put("id", idPrefix + move.seq())
                        .put("seq", move.seq())
                        .put("name", move.mode().callName)
                        .put("flags", CompressedFlags.of(move.command()))));
    }

    private RecordWriter writeMade(RecordWriter out, SavedMove move) {
        MoveFacts.writeInput(out, "input", move.command());
        MoveFacts.writeResult(out.object("client"), move.end(), cover);
        return out;
    }

    private void completeMove(int seq, RecentRecords.Keys keys) {
        RecordWriter out = client.complete(RecordType.MOVE, seq, pawn, idPrefix + seq);
        keys.write(out);
        out.end();
        recent.completeMove(seq, client.world().peer(), keys);
    }

    @Override
    public void ran(PawnState result, Command command, InputSource source) {
        Ran ran = new Ran(server.tick(), result, command, source);
        if (source == InputSource.OWN_MOVE) {
            ranForEntry.add(ran);
        } else {
            completeMove(result.seq, out -> writeRan(out.object("fields"), ran).close());
        }
    }

    private RecordWriter writeRan(RecordWriter out, Ran ran) {
        out.put("ranTick", ran.tick());
        if (ran.source() != InputSource.OWN_MOVE) {
            out.put("coveredBy", ran.source() == InputSource.NEXT_MOVE ? "nextMove" : "silence");
            MoveFacts.writeInput(out, "serverInput", ran.command());
        }
        MoveFacts.writeResult(out.object("server"), ran.result(), cover);
        return out;
    }

    @Override
    public void answered(MoveEntry entry, int sentTick, Answer answer, double error) {
        int firstRan = entry.lastSeq() + 1 - ranForEntry.size();
        int tick = server.tick();
        for (int seq = entry.firstSeq(); seq <= entry.lastSeq(); seq++) {
            // A duplicate, or the resending of a move that got through, is no news.
            if (!arrived.get(seq % REMEMBERED)) {
                arrived.set(seq % REMEMBERED);
                Ran ran = seq >= firstRan ? ranForEntry.get(seq - firstRan) : null;
                Answer own = ran != null || ranForEntry.isEmpty() ? answer : Answer.STALE;
                boolean resent = sentTick != seq + Byte.toUnsignedInt(ticksHeld[seq % REMEMBERED]);
                boolean judged = seq == entry.lastSeq();
                completeMove(seq, out -> {
                    writeAnswer(out.put("arrivedTick", tick), own);
                    if (resent) {
                        out.put("resentTick", sentTick);
                    }
                    if (ran != null) {
                        writeRan(judged ? out.put("error", PeerLog.single(error)) : out, ran);
                    }
                    out.close();
                });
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
        corrections.record(correction, idPrefix + correction.seq());
    }

    @Override
    public void overflowed(int dropped) {
        client.write(
                RecordType.EVENT,
                pawn,
                recent,
                out -> out.put("name", "savedMoveOverflow")
                        .object("fields")
                        .put("dropped", dropped)
                        .close());
    }
}
