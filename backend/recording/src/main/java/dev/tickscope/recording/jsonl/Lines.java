package dev.tickscope.recording.jsonl;

import dev.tickscope.recording.InvalidInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Splits a stream at LF, CRLF or CR, and bounds the length of a line. */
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

    Lines(InputStream in) {
        this.in = in;
    }

    /** Of the line that {@link #next} last gave, from 1. */
    long number() {
        return number;
    }

    /** Whether that line ran to the end of the stream. */
    boolean ended() {
        return ended;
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
        filled = Math.max(0, in.read(buffer));
        return filled > 0;
    }
}
