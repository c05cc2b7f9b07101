package dev.tickscope.recording.tickrec;

import dev.tickscope.recording.Heap;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Where a frame's payload is in an open file, so that it can be read again and need not be kept. */
record Payload(FileChannel file, long position, int size) {
    byte[] read() {
        // Its parts are copied out of it.
        Heap.require(2L * size);
        ByteBuffer bytes = ByteBuffer.allocate(size);
        try {
            while (bytes.hasRemaining()) {
                if (file.read(bytes, position + bytes.position()) < 0) {
                    throw new EOFException("the file became shorter while it was being read");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.array();
    }
}
