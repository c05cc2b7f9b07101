package dev.tickscope.simulation.net;

import dev.tickscope.simulation.net.link.Link;
import dev.tickscope.simulation.net.link.ReliableReceiver;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.net.wire.PacketReader;
import dev.tickscope.simulation.net.wire.PacketWriter;
import java.util.List;

/** The server's end of one client's links. */
final class Connection {
    private final Link<byte[]> up;
    private final Link<Update> down;
    private final List<MoveReceiver> receivers;
    private final ReliableReceiver reliable = new ReliableReceiver();

    /** @param receivers one for each of the client's pawns, in the scenario's order */
    Connection(Link<byte[]> up, Link<Update> down, List<MoveReceiver> receivers) {
        this.up = up;
        this.down = down;
        this.receivers = receivers;
    }

    void receive(int tick) {
        for (Link.Packet<byte[]> packet = up.receive(tick); packet != null; packet = up.receive(tick)) {
            PacketReader in = new PacketReader(packet.content);
            reliable.read(in, text -> {
                PushMessage message = PushMessage.decode(text);
                receivers.get(message.pawn()).heardPushing(message.prop());
            });
            for (MoveReceiver receiver : receivers) {
                for (int entries = in.getInt(); entries > 0; entries--) {
                    receiver.receive(MoveEntry.read(in), packet.sentTick);
                }
            }
        }
        receivers.forEach(MoveReceiver::moveIfSilent);
    }

    void send(int tick, Snapshot snapshot, int snapshotBytes) {
        PacketWriter out = new PacketWriter();
        out.putNumber(reliable.received());
        receivers.forEach(receiver -> receiver.takeReply().write(out));
        down.send(tick, new Update(out.toBytes(), snapshot, snapshotBytes));
    }
}
