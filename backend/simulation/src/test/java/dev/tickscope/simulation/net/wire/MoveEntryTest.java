package dev.tickscope.simulation.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.pawn.TargetLock;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.WithNull;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveEntryTest {
    private static byte[] bytes(MoveEntry entry) {
        PacketWriter out = new PacketWriter();
        entry.write(out);
        return out.toBytes();
    }

    /** Every way has a header, seq, yaw, buttons, flags, mode, ammunition and position: 12 bytes at the origin. */
    @ParameterizedTest
    @CsvSource({
        "PLAIN, 0, 2, 2",
        "ROADIE, 2, 2, 0",
        "COVER, 0, 2, 0",
        "COVER, 2, 2, 2",
        "MANTLE, 2, 2, 0",
        "ROOT_MOTION, 0, 0, 0"
    })
    void eachWayCarriesOnlyWhatItNeeds(SendMode mode, int aimBit, int stickBytes, int pitchBytes) {
        assertThat(bytes(new MoveEntry(
                        0,
                        1,
                        mode,
                        Command.idle(0).withButtons(aimBit),
                        Vec3.ZERO,
                        new PawnMode("None", Physics.WALKING, false, false, false, 0))))
                .hasSize(12 + stickBytes + pitchBytes);
    }

    @Property(tries = 300, seed = "5")
    void theServerReadsWhatTheClientSimulated(
            @ForAll SendMode mode,
            @ForAll @IntRange(min = -127, max = 127) int forward,
            @ForAll @IntRange(min = -127, max = 127) int right,
            @ForAll short yaw,
            @ForAll short pitch,
            @ForAll @IntRange(max = 511) int buttons,
            @ForAll @IntRange(max = 15) int customFlags,
            @ForAll @WithNull(0.5) Tap tap,
            @ForAll Physics physics,
            @ForAll @IntRange(min = 1, max = 300) int count,
            @ForAll int centimetres) {
        String request = count % 2 == 0 ? "Mantle" : null;
        TargetLock lock = count % 4 == 1 ? new TargetLock("wren", count, new Vec3(0.1, centimetres, 3), 40.5) : null;
        Command command = mode.asCarried(
                new Command(
                        new Stick(forward, right), yaw, pitch, buttons, customFlags << 4, tap, request, lock, false),
                new PawnState());
        MoveEntry entry = new MoveEntry(
                count * 999,
                count,
                mode,
                command,
                new Vec3(centimetres, -0.25, 78),
                new PawnMode("Evade", physics, count % 3 == 0, count % 5 == 0, count % 7 == 0, count));

        assertThat(MoveEntry.read(new PacketReader(bytes(entry)))).isEqualTo(entry);
    }
}
