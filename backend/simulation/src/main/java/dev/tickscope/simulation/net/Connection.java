package dev.tickscope.simulation.net;

import dev.tickscope.simulation.net.link.Link;
import dev.tickscope.simulation.net.link.ReliableReceiver;
import dev.tickscope.simulation.net.wire.MoveEntry;
import dev.tickscope.simulation.net.wire.PacketReader;
import dev.tickscope.simulation.net.wire.PacketWriter;
import java.util.List;

/** The server's end of one client's links. */
final class Connection {
    private final Link up;
    private final Link down;
    private final List<MoveReceiver> receivers;
    private final ReliableReceiver reliable = new ReliableReceiver();

    /** @param receivers one for each of the client's pawns, in the scenario's order */
    Connection(Link up, Link down, List<MoveReceiver> receivers) {
        this.up = up;
        this.down = down;
        this.receivers = receivers;
    }

    void receive(int tick) {
        for (Link.Packet packet = up.receive(tick); packet != null; packet = up.receive(tick)) {
            PacketReader in = new PacketReader(packet.bytes);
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

    void send(int tick, byte[] snapshot) {
        PacketWriter out = new PacketWriter();
        out.putNumber(reliable.received());
        receivers.forEach(receiver -> receiver.takeReply().write(out));
        out.putBytes(snapshot);
        down.send(tick, out.toBytes());
    }
}
