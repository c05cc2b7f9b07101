package dev.tickscope.recording.jsonl;

import dev.tickscope.recording.InvalidInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Splits a stream, which may be gzipped, at LF, CRLF or CR, and bounds the length of a line. */
final class Lines {
    static final int MAX_BYTES = 32 << 20;
    private static final int BUFFER_BYTES = 1 << 16;

    private final InputStream in;
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int next;
    private int filled;
    private long number;
    private boolean afterReturn;
    private boolean ended;
    private boolean broken;

    Lines(InputStream stream) throws IOException {
        var buffered = new BufferedInputStream(stream);
        buffered.mark(2);
        int start = buffered.read() | buffered.read() << 8;
        buffered.reset();
        if (start == 0xFEFF || start == 0xFFFE) {
            throw new InvalidInputException("the file is UTF-16; save it as UTF-8");
        }
        in = start == GZIPInputStream.GZIP_MAGIC ? new GZIPInputStream(buffered, BUFFER_BYTES) : buffered;
    }

    /** Of the line that {@link #next} last gave, from 1. */
    long number() {
        return number;
    }

    /** Whether that line ran to the end of the stream. */
    boolean ended() {
        return ended;
    }

    /** Whether gzip's own end was missing. */
    boolean broken() {
        return broken;
    }

    /** The next line, without its end. Call it only until {@link #ended}. */
    byte[] next() throws IOException {
        line.reset();
        number++;
        while (next < filled || fill()) {
            if (afterReturn && buffer[next] == '\n') {
                next++;
            }
            afterReturn = false;
            int from = next;
            while (next < filled && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            if (line.size() + next - from > MAX_BYTES) {
                throw new InvalidInputException("it is longer than the limit of " + (MAX_BYTES >> 20) + " MiB");
            }
            line.write(buffer, from, next - from);
            if (next < filled) {
                afterReturn = buffer[next++] == '\r';
                return line.toByteArray();
            }
        }
        ended = true;
        return line.toByteArray();
    }

    private boolean fill() throws IOException {
        next = 0;
        try {
            filled = Math.max(0, in.read(buffer));
        } catch (EOFException e) {
            if (!(in instanceof GZIPInputStream)) {
                throw e;
            }
            broken = true;
            filled = 0;
        }
        return filled > 0;
    }
}
