package dev.tickscope.simulation.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.authority.Authority;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.net.wire.PawnMode;
import dev.tickscope.simulation.net.wire.SendMode;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import org.junit.jupiter.api.Test;

/** Clients that no scenario can describe. */
class MoveReceiverTest {
    private static final Vec3 AT_REST = new Vec3(0, 0, 78);

    private final World server = new Match(
                    Played.read(Script.onAFloor(1).rookOver("").yaml()), MatchObserver.NONE)
            .worlds()
            .get(0);
    private final Pawn pawn = server.pawns().get(0);
    private final MoveReceiver receiver = new MoveReceiver(pawn, new Authority(server, true), NetObserver.NONE);

    private void receive(int tick, int seq, Physics physics, String move) {
        server.setTick(tick);
        receiver.receive(
                new MoveEntry(
                        seq,
                        1,
                        SendMode.PLAIN,
                        Command.idle(0),
                        AT_REST,
                        new PawnMode(
                                move,
                                physics,
                                false,
                                true,
                                false,
                                pawn.state().ammo.total())),
                tick);
    }

    @Test
    void aClientGainsNoTimeBySendingMoreMovesThanTicks() {
        for (int seq = 0; seq < 100; seq++) {
            receive(seq / 2, seq, Physics.WALKING, "None");
            assertThat(pawn.state().seq).isLessThanOrEqualTo(seq / 2);
        }
    }

    @Test
    void anotherPhysicsOrSpecialMoveIsCorrectedThoughThePositionIsRight() {
        receive(0, 0, Physics.WALKING, "None");
        assertThat(receiver.takeReply()).isEqualTo(new Reply(0, null, 0));
        receive(10, 1, Physics.FALLING, "None");
        assertThat(receiver.takeReply().correction()).isSameAs(pawn.state());
        receive(20, 2, Physics.WALKING, "Evade");
        assertThat(receiver.takeReply().correction()).isSameAs(pawn.state());
    }
}
