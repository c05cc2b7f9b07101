package dev.tickscope.simulation.net;

import dev.tickscope.simulation.net.wire.PacketReader;
import dev.tickscope.simulation.net.wire.PacketWriter;
import dev.tickscope.simulation.net.wire.StateCodecs;
import dev.tickscope.simulation.pawn.PawnState;
import org.jspecify.annotations.Nullable;

/**
 * The server's word on one pawn's moves, in each packet to its client.
 *
 * @param ackedSeq the latest move that was right; repeating it makes up for lost packets
 * @param correction the whole state after a wrong move, sent once
 */
record Reply(int ackedSeq, @Nullable PawnState correction, double error) {
    void write(PacketWriter out) {
        out.putNumber(ackedSeq);
        out.putByte(correction == null ? 0 : 1);
        if (correction != null) {
            StateCodecs.PAWN_STATE.write(correction, out);
            out.putFloat((float) error);
        }
    }

    static Reply read(PacketReader in) {
        int ackedSeq = in.getInt();
        return in.getByte() == 0
                ? new Reply(ackedSeq, null, 0)
                : new Reply(ackedSeq, StateCodecs.PAWN_STATE.read(in), in.getFloat());
    }
}
