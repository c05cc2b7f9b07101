package dev.tickscope.simulation.net.wire;

import static dev.tickscope.simulation.net.wire.PacketReader.chosen;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.pawn.TargetLock;
import java.util.List;

/**
 * One move in a packet, or several equal ones combined, with where the client ended up after the last.
 *
 * @param position travels in hundredths of a centimetre, at any distance from the origin
 */
public record MoveEntry(int lastSeq, int count, SendMode mode, Command command, Vec3 position, PawnMode result) {
    private static final List<SendMode> MODES = List.of(SendMode.values());

    private static final List<Tap> TAPS = List.of(Tap.values());
    private static final ValueCodecs.Codec<TargetLock> LOCKS = StateCodecs.VALUES.ofRecord(TargetLock.class);

    // The header byte: how it is sent in the low three bits, then which rare parts follow.
    private static final int LOCKED = 0x10;
    private static final int COMBINED = 0x20;
    private static final int TAPPED = 0x40;
    private static final int REQUESTED = 0x80;

    private static final double UNITS_PER_CENTIMETRE = 100;

    public int firstSeq() {
        return lastSeq - count + 1;
    }

    public void write(PacketWriter out) {
        Tap tap = command.doubleTap();
        String request = command.request();
        TargetLock lock = command.lock();
        out.putByte(MODES.indexOf(mode)
                | (lock != null ? LOCKED : 0)
                | (count > 1 ? COMBINED : 0)
                | (tap != null ? TAPPED : 0)
                | (request != null ? REQUESTED : 0));
        out.putNumber(lastSeq);
        if (count > 1) {
            out.putNumber(count);
        }
        writeInput(out);
        if (tap != null) {
            out.putByte(TAPS.indexOf(tap));
        }
        if (request != null) {
            out.putByte(PawnMode.MOVES.indexOf(request));
        }
        if (lock != null) {
            LOCKS.write(lock, out);
        }
        result.write(out);
        out.putNumber(Math.round(position.x() * UNITS_PER_CENTIMETRE));
        out.putNumber(Math.round(position.y() * UNITS_PER_CENTIMETRE));
        out.putNumber(Math.round(position.z() * UNITS_PER_CENTIMETRE));
    }

    private void writeInput(PacketWriter out) {
        out.putByte(command.buttons() & ~Button.CROUCH.bit);
        out.putByte(CompressedFlags.of(command));
        out.putShort(command.yawUnits());
        if (mode.carriesStick()) {
            out.putByte(command.stick().forwardUnits());
            out.putByte(command.stick().rightUnits());
        }
        if (mode.carriesPitch(command.buttons())) {
            out.putShort(command.pitchUnits());
        }
    }

    public static MoveEntry read(PacketReader in) {
        int header = in.getByte();
        SendMode mode = chosen(MODES, header & 0x07);
        int lastSeq = in.getInt();
        int count = (header & COMBINED) == 0 ? 1 : in.getInt();
        Command command = readInput(mode, in);
        if ((header & TAPPED) != 0) {
            command = command.withDoubleTap(chosen(TAPS, in.getByte()));
        }
        if ((header & REQUESTED) != 0) {
            command = command.withRequest(chosen(PawnMode.MOVES, in.getByte()));
        }
        if ((header & LOCKED) != 0) {
            command = command.withLock(LOCKS.read(in));
        }
        PawnMode result = PawnMode.read(in);
        Vec3 position = new Vec3(centimetres(in), centimetres(in), centimetres(in));
        return new MoveEntry(lastSeq, count, mode, command, position, result);
    }

    private static Command readInput(SendMode mode, PacketReader in) {
        int buttons = in.getByte();
        int flags = in.getByte();
        short yaw = in.getShort();
        Stick stick = mode.carriesStick() ? new Stick(in.getSignedByte(), in.getSignedByte()) : Stick.CENTRED;
        short pitch = mode.carriesPitch(buttons) ? in.getShort() : 0;
        return CompressedFlags.applyTo(new Command(stick, yaw, pitch, buttons, 0, null, null, null, false), flags);
    }

    private static double centimetres(PacketReader in) {
        return (double) in.getNumber() / UNITS_PER_CENTIMETRE;
    }
}
