package dev.tickscope.simulation.net.link;

import dev.tickscope.simulation.net.wire.PacketReader;
import java.util.function.Consumer;

/** Delivers each of a {@link ReliableSender}'s messages once, and in order. */
public final class ReliableReceiver {
    private int received;

    public void read(PacketReader in, Consumer<String> deliver) {
        int count = in.getCount();
        int first = count == 0 ? 0 : in.getInt();
        for (int number = first; number < first + count; number++) {
            String message = in.getText();
            if (number == received) {
                received++;
                deliver.accept(message);
            }
        }
    }

    /** What to acknowledge. */
    public int received() {
        return received;
    }
}
