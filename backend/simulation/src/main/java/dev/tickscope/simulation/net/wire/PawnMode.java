package dev.tickscope.simulation.net.wire;

import static dev.tickscope.simulation.net.wire.PacketReader.chosen;

import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import java.util.List;
import java.util.stream.Stream;

/** What a client and the server must agree on besides position. A pawn that stands still shows none of it otherwise. */
public record PawnMode(String specialMove, Physics physics, boolean inCover, boolean inCombat, boolean dead, int ammo) {
    static final List<String> MOVES = Stream.concat(Stream.of(MoveRequest.NONE), MoveTable.STANDARD.names().stream())
            .toList();

    private static final List<Physics> PHYSICS = List.of(Physics.values());

    // The low two bits are the physics.
    private static final int IN_COVER = 0x04;
    private static final int IN_COMBAT = 0x08;
    private static final int DEAD = 0x10;

    public static PawnMode of(PawnState state, PawnSetup setup) {
        return new PawnMode(
                state.move(),
                state.physics,
                state.cover != null,
                state.isInCombat(setup),
                state.diedDuring != null,
                state.ammo.total());
    }

    void write(PacketWriter out) {
        out.putByte(MOVES.indexOf(specialMove));
        out.putByte(
                PHYSICS.indexOf(physics) | (inCover ? IN_COVER : 0) | (inCombat ? IN_COMBAT : 0) | (dead ? DEAD : 0));
        out.putNumber(ammo);
    }

    static PawnMode read(PacketReader in) {
        String specialMove = chosen(MOVES, in.getByte());
        int bits = in.getByte();
        return new PawnMode(
                specialMove,
                chosen(PHYSICS, bits & 0x03),
                (bits & IN_COVER) != 0,
                (bits & IN_COMBAT) != 0,
                (bits & DEAD) != 0,
                in.getInt());
    }
}
