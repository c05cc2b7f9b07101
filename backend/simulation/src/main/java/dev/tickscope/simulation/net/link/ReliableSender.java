package dev.tickscope.simulation.net.link;

import dev.tickscope.simulation.net.wire.PacketReader;
import dev.tickscope.simulation.net.wire.PacketWriter;
import java.util.ArrayDeque;
import java.util.Deque;

/** Puts messages in every packet, oldest first, until they are acknowledged. */
public final class ReliableSender {
    private static final int MAX_WAITING = 256;
    private static final int MAX_PER_PACKET = 16;

    private final Deque<String> unacknowledged = new ArrayDeque<>();
    private int firstNumber;

    /** Returns false, and sends nothing, while too many messages are waiting. */
    public boolean offer(String message) {
        return unacknowledged.size() < MAX_WAITING && unacknowledged.add(message);
    }

    public void write(PacketWriter out) {
        int count = Math.min(unacknowledged.size(), MAX_PER_PACKET);
        out.putNumber(count);
        if (count > 0) {
            out.putNumber(firstNumber);
            unacknowledged.stream().limit(count).forEachOrdered(out::putText);
        }
    }

    /** @param received how many messages the other side has had */
    public void acknowledge(int received) {
        if (received > firstNumber + unacknowledged.size()) {
            throw PacketReader.malformed("it acknowledges a message that was never sent");
        }
        for (; firstNumber < received; firstNumber++) {
            unacknowledged.remove();
        }
    }
}
