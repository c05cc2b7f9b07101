package dev.tickscope.server.http;

import dev.tickscope.recording.InvalidInputException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.BooleanSupplier;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** A request's body that throws no {@link IOException}, so that any which is met while copying it is the disk's. */
public final class Upload extends InputStream {
    private final HttpServletRequest request;
    private final String what;
    private BooleanSupplier stopping = () -> false;

    /** @param what the body, as an error calls it */
    public Upload(HttpServletRequest request, String what) {
        this.request = request;
        this.what = what;
    }

    /** Once this holds, the rest is refused. */
    public void abandonWhen(BooleanSupplier serviceIsStopping) {
        stopping = serviceIsStopping;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        if (stopping.getAsBoolean()) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "the service is stopping");
        }
        try {
            return request.getInputStream().read(into, offset, length);
        } catch (IOException e) {
            throw new InvalidInputException(what + " did not arrive whole", e);
        }
    }
}
