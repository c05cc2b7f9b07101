package dev.tickscope.simulation.net.wire;

import dev.tickscope.simulation.abilities.Abilities;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.pawn.PawnState;
import java.util.stream.Stream;

/** The codecs for whatever holds a pawn's state, with every move's plan and every ability's state. */
public final class StateCodecs {
    public static final ValueCodecs VALUES = new ValueCodecs(Stream.<Class<? extends Record>>concat(
                    MoveTable.STANDARD.moves().stream().map(move -> move.planType()),
                    Abilities.cleared().stream().map(Record::getClass))
            .distinct()
            .toList());

    public static final ValueCodecs.Codec<PawnState> PAWN_STATE = VALUES.ofFields(PawnState.class, field -> true);

    private StateCodecs() {}

    /** Two states are the same if these are. */
    public static byte[] bits(PawnState state) {
        PacketWriter out = new PacketWriter();
        PAWN_STATE.write(state, out);
        return out.toBytes();
    }
}
