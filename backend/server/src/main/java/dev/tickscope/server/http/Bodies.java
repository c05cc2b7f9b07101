package dev.tickscope.server.http;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.ScratchFiles;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;

/** Reads a request's body up to a limit, whatever content type it claims. */
public final class Bodies {
    private static final DataSize MAX_SCENARIO = DataSize.ofMegabytes(8);
    private static final int PIECE_BYTES = 16 << 10;

    private Bodies() {}

    public static byte[] scenario(HttpServletRequest request) {
        return bytes(request, "the scenario", MAX_SCENARIO);
    }

    /** @param what the body, as an error calls it, such as "the scenario" */
    public static byte[] bytes(HttpServletRequest request, String what, DataSize limit) {
        Heap.require(0);
        var body = new ByteArrayOutputStream();
        copy(request, what, limit, body);
        return body.toByteArray();
    }

    /** For a body of many megabytes. It waits on disk until there is room for it, and for storing it. */
    public static <T> T large(HttpServletRequest request, String what, DataSize limit, Function<byte[], T> use) {
        try (FileChannel file = ScratchFiles.open()) {
            int size = copy(request, what, limit, Channels.newOutputStream(file));
            InputStream stored = Channels.newInputStream(file.position(0));
            return Heap.taking(2L * size, () -> use.apply(Heap.read(stored, size)));
        } catch (IOException e) {
            throw noRoom(what, e);
        }
    }

    /** For a failure of the temporary file that holds an {@link Upload}. */
    public static ResponseStatusException noRoom(String what, Exception cause) {
        return new ResponseStatusException(
                HttpStatus.INSUFFICIENT_STORAGE,
                "the service's temporary folder cannot hold " + what + ": "
                        + NestedExceptionUtils.getMostSpecificCause(cause).getMessage(),
                cause);
    }

    /** Gives its size. */
    private static int copy(HttpServletRequest request, String what, DataSize limit, OutputStream out) {
        if (request.getContentLengthLong() > limit.toBytes()) {
            throw tooLarge(what, limit);
        }
        int size = 0;
        try {
            InputStream in = new Upload(request, what);
            byte[] piece = new byte[PIECE_BYTES];
            for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
                size += count;
                if (size > limit.toBytes()) {
                    throw tooLarge(what, limit);
                }
                out.write(piece, 0, count);
            }
        } catch (IOException e) {
            throw noRoom(what, e);
        }
        if (size == 0) {
            throw new InvalidInputException("the body is empty; it must be " + what);
        }
        return size;
    }

    public static JsonNode json(HttpServletRequest request, String what, DataSize limit) {
        try {
            return RecordJson.BOUNDED.readTree(bytes(request, what, limit));
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw new InvalidInputException(what + " is not JSON" + place + ": " + RecordJson.reason(e), e);
        }
    }

    private static ResponseStatusException tooLarge(String what, DataSize limit) {
        String size = limit.toMegabytes() > 0 ? limit.toMegabytes() + " MiB" : limit.toKilobytes() + " KiB";
        return new ResponseStatusException(HttpStatus.CONTENT_TOO_LARGE, what + " is over the limit of " + size);
    }
}
