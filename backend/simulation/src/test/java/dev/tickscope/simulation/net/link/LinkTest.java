package dev.tickscope.simulation.net.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.net.wire.PacketReader;
import dev.tickscope.simulation.net.wire.PacketWriter;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinkTest {
    private static final int PACKETS = 20_000;

    private record Delivery(int sent, int arrived) {}

    private static Link<byte[]> link(LinkConditions conditions, long seed, String name) {
        return new Link<>(conditions, new Tuning(60), seed, name);
    }

    private static List<Delivery> deliveries(Link<byte[]> link) {
        List<Delivery> deliveries = new ArrayList<>();
        for (int tick = 0; tick < PACKETS + 20; tick++) {
            if (tick < PACKETS) {
                link.send(tick, new byte[0]);
            }
            for (Link.Packet<byte[]> packet = link.receive(tick); packet != null; packet = link.receive(tick)) {
                deliveries.add(new Delivery(packet.sentTick, tick));
            }
        }
        return deliveries;
    }

    @Test
    void aBadLinkLosesOneInTwentyAndTakes100To200Ms() {
        List<Delivery> deliveries = deliveries(link(LinkConditions.BAD, 1, "up"));

        assertThat(1 - (double) deliveries.size() / PACKETS).isCloseTo(0.05, within(0.005));
        assertThat(deliveries.stream()
                        .map(delivery -> delivery.arrived() - delivery.sent())
                        .distinct())
                .containsExactlyInAnyOrder(7, 8, 9, 10, 11, 12);
        assertThat(IntStream.range(1, deliveries.size()))
                .anyMatch(i -> deliveries.get(i).sent() < deliveries.get(i - 1).sent());
    }

    @Test
    void theSeedAndTheDirectionDecideTheFaults() {
        List<Delivery> first = deliveries(link(LinkConditions.AVERAGE, 1, "up"));

        assertThat(deliveries(link(LinkConditions.AVERAGE, 1, "up"))).isEqualTo(first);
        assertThat(deliveries(link(LinkConditions.AVERAGE, 2, "up"))).isNotEqualTo(first);
        assertThat(deliveries(link(LinkConditions.AVERAGE, 1, "down"))).isNotEqualTo(first);
    }

    @Test
    void reliableMessagesArriveOnceAndInOrderOverAnAwfulLink() {
        var awful = new LinkConditions(
                50, 200, 0.4, 0.3, Integer.MAX_VALUE, List.of(new LinkConditions.Window(50, 150)), List.of());
        Link<byte[]> up = link(awful, 1, "up");
        Link<byte[]> down = link(awful, 1, "down");
        ReliableSender sender = new ReliableSender();
        ReliableReceiver receiver = new ReliableReceiver();
        List<String> messages =
                IntStream.range(0, 200).mapToObj(Integer::toString).toList();
        List<String> delivered = new ArrayList<>();

        for (int tick = 0; tick < 800; tick++) {
            if (tick < messages.size()) {
                assertThat(sender.offer(messages.get(tick))).isTrue();
            }
            PacketWriter out = new PacketWriter();
            sender.write(out);
            up.send(tick, out.toBytes());
            for (Link.Packet<byte[]> packet = up.receive(tick); packet != null; packet = up.receive(tick)) {
                receiver.read(new PacketReader(packet.content), delivered::add);
            }
            down.send(tick, new byte[] {(byte) receiver.received()});
            for (Link.Packet<byte[]> packet = down.receive(tick); packet != null; packet = down.receive(tick)) {
                sender.acknowledge(Byte.toUnsignedInt(packet.content[0]));
            }
        }

        assertThat(delivered).isEqualTo(messages);
    }
}
