package dev.tickscope.server.runs;

import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    /** Logs what broke a run, and gives the words for its session. */
    public static String report(String id, int tick, Throwable thrown) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(thrown);
        LOG.error("Session {} failed at tick {}", id, tick, cause);
        return "the run stopped at tick " + tick + ": "
                + Objects.requireNonNullElse(cause.getMessage(), "see the service's log");
    }
}
