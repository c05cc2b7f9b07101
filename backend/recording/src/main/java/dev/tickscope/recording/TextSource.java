package dev.tickscope.recording;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a text file that may be gzipped, within limits on their number. */
public final class TextSource extends InputStream {
    public static final int MAX_GIBIBYTES = 64;
    /** Records differ at least in their ticks, and so pack less well than this. */
    private static final int MAX_RATIO = 500;

    private static final int ANY_RATIO_BYTES = 64 << 20;
    private static final int BUFFER_BYTES = 1 << 16;

    private final InputStream in;
    private final @Nullable Gzip gzip;
    private long count;
    private boolean broken;

    public TextSource(InputStream stream) throws IOException {
        var buffered = new BufferedInputStream(stream) {
            /** Gzip takes 0 for the end of the file, and would drop members that are still on their way. */
            @Override
            public synchronized int available() {
                return 1;
            }
        };
        buffered.mark(2);
        int start = buffered.read() | buffered.read() << 8;
        buffered.reset();
        if (start == 0xFEFF || start == 0xFFFE) {
            throw new InvalidInputException("the file is UTF-16; save it as UTF-8");
        }
        gzip = start == GZIPInputStream.GZIP_MAGIC ? new Gzip(buffered) : null;
        in = gzip == null ? buffered : gzip;
    }

    /** Whether gzip's own end was missing. */
    public boolean broken() {
        return broken;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        try {
            int read = broken ? -1 : in.read(into, offset, length);
            count += Math.max(0, read);
            requireWithinLimits();
            return read;
        } catch (EOFException e) {
            if (gzip == null) {
                throw e;
            }
            broken = true;
            return -1;
        }
    }

    private void requireWithinLimits() {
        if (count > (long) MAX_GIBIBYTES << 30) {
            throw new InvalidInputException("the file holds more than the limit of " + MAX_GIBIBYTES + " GiB of text");
        }
        if (gzip != null && count > ANY_RATIO_BYTES && count > MAX_RATIO * gzip.taken) {
            throw new InvalidInputException(
                    "the file unpacks to more than " + MAX_RATIO + " times its size, which is the limit");
        }
    }

    private static final class Gzip extends GZIPInputStream {
        long taken;

        Gzip(InputStream packed) throws IOException {
            super(packed, BUFFER_BYTES);
        }

        @Override
        protected void fill() throws IOException {
            super.fill();
            taken += len;
        }
    }
}
