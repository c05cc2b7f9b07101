package dev.tickscope.simulation.net;

/**
 * A packet from the server. Every client gets the same snapshot, which is immutable and would decode to its own bits,
 * so it is encoded once for its size and travels as it is.
 *
 * @param replies what is for this client alone
 */
@SuppressWarnings("ArrayRecordComponent") // Packets are never compared.
record Update(byte[] replies, Snapshot snapshot, int snapshotBytes) {
    int bytes() {
        return replies.length + snapshotBytes;
    }
}
