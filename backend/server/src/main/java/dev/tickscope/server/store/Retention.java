package dev.tickscope.server.store;

import dev.tickscope.server.database.Chore;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Deletes the sessions that ended longest ago, while they are too old or the store is too large. */
@Component
final class Retention implements DisposableBean {
    private static final Logger LOG = LoggerFactory.getLogger(Retention.class);

    private record Candidate(String id, long endedAt) {}

    private final JdbcClient jdbc;
    private final SessionStore sessions;
    private final Usage usage;
    private final Dropped dropped;
    private final RetentionLimits limits;
    private final Counter deleted;
    private final @Nullable Chore chore;
    private boolean warned;

    Retention(
            JdbcClient jdbc,
            SessionStore sessions,
            Usage usage,
            Dropped dropped,
            Environment settings,
            MeterRegistry meters) {
        this.jdbc = jdbc;
        this.sessions = sessions;
        this.usage = usage;
        this.dropped = dropped;
        limits = RetentionLimits.in(settings);
        deleted = Counter.builder("tickscope.retention.deleted")
                .description("Sessions that retention has deleted")
                .register(meters);
        chore = limits.any() ? new Chore("retention", limits.every(), this::apply) : null;
    }

    private void apply(BooleanSupplier goOn) {
        while (goOn.getAsBoolean()) {
            Optional<Candidate> oldest = oldest();
            if (oldest.isEmpty() || !isDue(oldest.get())) {
                break;
            }
            delete(oldest.get());
        }
        boolean stuck = isTooLarge() && oldest().isEmpty();
        if (stuck && !warned) {
            LOG.warn("The store is over TICKSCOPE_RETENTION_SIZE, but holds only uploads and pinned or live sessions");
        }
        warned = stuck;
    }

    private void delete(Candidate candidate) {
        // Since it was chosen it may have been pinned or resumed, or another instance may have made room.
        if (sessions.deleteIf(candidate.id(), () -> oldest().equals(Optional.of(candidate)) && isDue(candidate))) {
            deleted.increment();
        }
    }

    private Optional<Candidate> oldest() {
        return jdbc.sql("select id, ended_at from sessions where status <> 'LIVE' and not pinned"
                        + " order by ended_at, id fetch first row only")
                .query((row, n) -> new Candidate(row.getString(1), row.getLong(2)))
                .optional();
    }

    private boolean isDue(Candidate candidate) {
        Duration age = Duration.between(SessionRows.instant(candidate.endedAt()), Instant.now());
        return limits.isTooOld(age) || isTooLarge();
    }

    /** While chunks wait to be deleted, the count is too high, and would cost a session that could have stayed. */
    private boolean isTooLarge() {
        return dropped.hasNoChunks() && limits.isTooLarge(usage.bytes());
    }

    @Override
    public void destroy() {
        if (chore != null) {
            chore.close();
        }
    }
}
