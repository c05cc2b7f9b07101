package dev.tickscope.simulation.net;

import dev.tickscope.app.fuzz.Parser;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.link.ReliableReceiver;
import dev.tickscope.simulation.net.link.ReliableSender;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.net.wire.PacketReader;
import dev.tickscope.simulation.net.wire.PacketWriter;
import dev.tickscope.simulation.net.wire.PawnMode;
import dev.tickscope.simulation.net.wire.SendMode;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.pawn.TargetLock;
import java.util.List;

/** An input, for the fuzzer, is a client's packet if its first byte is even, and else the server's. */
public final class PacketParser implements Parser {
    @Override
    public List<byte[]> seeds() {
        var up = new PacketWriter();
        up.putByte(0);
        sender().write(up);
        up.putNumber(SendMode.values().length);
        Command command = Command.idle(0)
                .withRequest("Mantle")
                .withDoubleTap(Tap.LEFT)
                .withLock(new TargetLock("wren", 2, Vec3.ZERO, 40));
        for (SendMode mode : SendMode.values()) {
            var result = new PawnMode("Evade", Physics.WALKING, true, false, false, 9);
            new MoveEntry(9, 2, mode, command, Vec3.ZERO, result).write(up);
        }
        var down = new PacketWriter();
        down.putByte(1);
        down.putNumber(1);
        new Reply(7, new PawnState(), 2.5).write(down);
        return List.of(up.toBytes(), down.toBytes());
    }

    @Override
    public void read(byte[] input) {
        var in = new PacketReader(input);
        if (in.getByte() % 2 == 0) {
            new ReliableReceiver().read(in, PushMessage::decode);
            for (int entries = in.getInt(); entries > 0; entries--) {
                MoveEntry.read(in).write(new PacketWriter());
            }
        } else {
            sender().acknowledge(in.getInt());
            Reply.read(in).write(new PacketWriter());
        }
    }

    private static ReliableSender sender() {
        var sender = new ReliableSender();
        sender.offer(new PushMessage(0, "crate").encode());
        return sender;
    }
}
