package dev.tickscope.server.runs;

import dev.tickscope.server.database.StoreUnavailableException;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.TakenOverException;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    /** Logs what broke a run, and gives the words for its session. */
    public static String report(String id, int tick, Throwable thrown) {
        Throwable cause = StoreUnavailableException.behind(thrown)
                .map(Throwable.class::cast)
                .orElseGet(() -> NestedExceptionUtils.getMostSpecificCause(thrown));
        if (cause instanceof StoreUnavailableException || cause instanceof TakenOverException) {
            LOG.warn("Session {} failed at tick {}: {}", id, tick, cause.getMessage());
        } else if (!(cause instanceof NotFoundException)) {
            LOG.error("Session {} failed at tick {}", id, tick, cause);
        }
        return "the run stopped at tick " + tick + ": "
                + Objects.requireNonNullElse(cause.getMessage(), "see the service's log");
    }
}
