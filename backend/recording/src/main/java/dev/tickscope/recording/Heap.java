package dev.tickscope.recording;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.util.function.Supplier;

/**
 * Each input has its limit, but several large ones may come at once. Whatever grows with an input asks here first, so
 * that it is the input that is refused, and not some other thread, such as the database's, that finds the heap full.
 */
public final class Heap {
    private static final long LIMIT = Runtime.getRuntime().maxMemory();
    private static final long RESERVE = Math.min(LIMIT / 8, 128 << 20);
    private static final int ITEMS_BETWEEN_CHECKS = 1 << 14;
    private static final int PIECE_BYTES = 1 << 16;
    private static final int SMALL_ONES_AT_ONCE = 8;
    private static final Object TURN = new Object();

    private Heap() {}

    /** The input may be fine, and fit later or in a larger heap. */
    public static final class FullException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public FullException(Throwable cause) {
            super(
                    "there is no room for this within the limit of " + (LIMIT >> 20)
                            + " MiB of memory; try again when less is running, or start Java with a larger -Xmx",
                    cause);
        }
    }

    /** Call it before allocating this much. */
    public static void require(long bytes) {
        if (!seemsFree(bytes)) {
            prove(bytes);
        }
    }

    /** Call it for each small item that is kept, with their number so far. */
    public static void growing(long items) {
        if (items % ITEMS_BETWEEN_CHECKS == ITEMS_BETWEEN_CHECKS - 1) {
            require(0);
        }
    }

    /** For work that allocates this much and cannot ask on the way. Large ones take turns, so each finds its room. */
    public static <T> T taking(long bytes, Supplier<T> work) {
        if (bytes < RESERVE / SMALL_ONES_AT_ONCE) {
            return work.get();
        }
        synchronized (TURN) {
            require(bytes);
            return work.get();
        }
    }

    /** Reads that many bytes into one array, with no copy on the way. */
    public static byte[] read(InputStream source, int size) {
        try (var in = new DataInputStream(source)) {
            byte[] bytes = newBytes(size);
            // A channel would take a native buffer as large as one read.
            for (int at = 0; at < size; at += PIECE_BYTES) {
                in.readFully(bytes, at, Math.min(PIECE_BYTES, size - at));
            }
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static synchronized byte[] newBytes(int size) {
        // A small file stays readable however full the heap is.
        if (size > PIECE_BYTES) {
            require(size);
        }
        try {
            return new byte[size];
        } catch (OutOfMemoryError notInOnePiece) {
            throw new FullException(notInOnePiece);
        }
    }

    private static boolean seemsFree(long bytes) {
        Runtime runtime = Runtime.getRuntime();
        return LIMIT - runtime.totalMemory() + runtime.freeMemory() >= bytes + RESERVE;
    }

    /** Only an allocation makes every collector drop garbage and soft references. One that fails takes nothing. */
    @SuppressWarnings("ReachabilityFenceUsage") // It only keeps the allocation from being optimised away.
    private static synchronized void prove(long bytes) {
        try {
            if (!seemsFree(bytes)) {
                Reference.reachabilityFence(new byte[Math.toIntExact(Math.min(bytes + RESERVE, 1 << 30))]);
            }
        } catch (OutOfMemoryError full) {
            // The room need not be in one piece.
            if (!seemsFree(bytes)) {
                throw new FullException(full);
            }
        }
    }
}
