package dev.tickscope.simulation.net.wire;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.pawn.Tap;
import java.util.List;
import java.util.stream.Stream;

/**
 * One move in a packet, or several equal ones combined, with where the client ended up after the last.
 *
 * @param position travels in hundredths of a centimetre, at any distance from the origin
 */
public record MoveEntry(
        int lastSeq, int count, SendMode mode, Command command, Vec3 position, Physics physics, String specialMove) {
    private static final List<SendMode> MODES = List.of(SendMode.values());
    private static final List<Physics> PHYSICS = List.of(Physics.values());
    private static final List<Tap> TAPS = List.of(Tap.values());
    private static final List<String> MOVES = Stream.concat(
                    Stream.of(MoveRequest.NONE), MoveTable.STANDARD.names().stream())
            .toList();

    // The header byte: the mode in three bits, the physics in two, then which rare parts follow.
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
        out.putByte(MODES.indexOf(mode)
                | PHYSICS.indexOf(physics) << 3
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
            out.putByte(MOVES.indexOf(request));
        }
        out.putByte(MOVES.indexOf(specialMove));
        out.putNumber(Math.round(position.x() * UNITS_PER_CENTIMETRE));
        out.putNumber(Math.round(position.y() * UNITS_PER_CENTIMETRE));
        out.putNumber(Math.round(position.z() * UNITS_PER_CENTIMETRE));
    }

    private void writeInput(PacketWriter out) {
        Stick stick = command.stick();
        if (mode.stick == SendMode.StickDetail.FULL) {
            out.putByte(stick.forwardUnits());
            out.putByte(stick.rightUnits());
        } else if (mode.stick == SendMode.StickDetail.COARSE) {
            out.putByte(SendMode.coarse(stick.forward()) << 4 | (SendMode.coarse(stick.right()) & 0x0F));
        }
        out.putShort(command.yawUnits());
        if (mode.carriesPitch) {
            out.putShort(command.pitchUnits());
        }
        out.putByte(command.buttons() & ~Button.CROUCH.bit);
        out.putByte(CompressedFlags.of(command));
    }

    public static MoveEntry read(PacketReader in) {
        int header = in.getByte();
        SendMode mode = MODES.get(header & 0x07);
        int lastSeq = in.getInt();
        int count = (header & COMBINED) == 0 ? 1 : in.getInt();
        Command command = readInput(mode, in);
        if ((header & TAPPED) != 0) {
            command = command.withDoubleTap(TAPS.get(in.getByte()));
        }
        if ((header & REQUESTED) != 0) {
            command = command.withRequest(MOVES.get(in.getByte()));
        }
        String specialMove = MOVES.get(in.getByte());
        Vec3 position = new Vec3(centimetres(in), centimetres(in), centimetres(in));
        return new MoveEntry(lastSeq, count, mode, command, position, PHYSICS.get(header >> 3 & 0x03), specialMove);
    }

    private static Command readInput(SendMode mode, PacketReader in) {
        Stick stick = switch (mode.stick) {
            case NONE -> Stick.CENTRED;
            case COARSE -> {
                int both = in.getSignedByte();
                yield SendMode.fromCoarse(both >> 4, (byte) (both << 4) >> 4);
            }
            case FULL -> new Stick(in.getSignedByte(), in.getSignedByte());
        };
        short yaw = in.getShort();
        short pitch = mode.carriesPitch ? in.getShort() : 0;
        Command command = new Command(stick, yaw, pitch, in.getByte(), 0, null, null, false);
        return CompressedFlags.applyTo(command, in.getByte());
    }

    private static double centimetres(PacketReader in) {
        return (double) in.getNumber() / UNITS_PER_CENTIMETRE;
    }
}
