package dev.tickscope.server.http;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import jakarta.servlet.http.HttpServletRequest;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;

/** Reads a request's body up to a limit, whatever content type it claims. */
public final class Bodies {
    private static final DataSize MAX_SCENARIO = DataSize.ofMegabytes(8);

    private Bodies() {}

    public static byte[] scenario(HttpServletRequest request) {
        return bytes(request, "the scenario", MAX_SCENARIO);
    }

    /** @param what the body, as an error calls it, such as "the scenario" */
    public static byte[] bytes(HttpServletRequest request, String what, DataSize limit) {
        if (request.getContentLengthLong() > limit.toBytes()) {
            throw tooLarge(what, limit);
        }
        byte[] body;
        try {
            body = read(request.getInputStream(), request.getContentLengthLong(), limit);
        } catch (IOException e) {
            throw new InvalidInputException(what + " did not arrive whole", e);
        }
        if (body.length > limit.toBytes()) {
            throw tooLarge(what, limit);
        }
        if (body.length == 0) {
            throw new InvalidInputException("the body is empty; it must be " + what);
        }
        return body;
    }

    /** @param length negative when the request does not state it */
    private static byte[] read(InputStream in, long length, DataSize limit) throws IOException {
        if (length < 0) {
            // The pieces are joined at the end.
            Heap.require(2 * limit.toBytes());
            return in.readNBytes(Math.toIntExact(limit.toBytes() + 1));
        }
        Heap.require(length);
        byte[] body = new byte[Math.toIntExact(length)];
        new DataInputStream(in).readFully(body);
        return body;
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
