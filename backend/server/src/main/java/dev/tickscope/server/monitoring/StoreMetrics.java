package dev.tickscope.server.monitoring;

import dev.tickscope.server.database.Database;
import dev.tickscope.server.database.StoreUnavailableException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.Usage;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.BaseUnits;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The figures of the whole store, which are the same on every instance. The others are kept where they arise. */
@Component
final class StoreMetrics {
    private final JdbcClient jdbc;

    StoreMetrics(JdbcClient jdbc, Usage usage, Database database, MeterRegistry meters) {
        this.jdbc = jdbc;
        for (Session.Status status : Session.Status.values()) {
            gauge("tickscope.sessions", () -> number("select count(*) from sessions where status = ?", status.name()))
                    .tag("status", status.name().toLowerCase(Locale.ROOT))
                    .register(meters);
        }
        gauge("tickscope.records", () -> number("select coalesce(sum(record_count), 0) from sessions"))
                .description("Records in all sessions")
                .register(meters);
        gauge("tickscope.stored", usage::bytes)
                .description("Chunks and files, each counted once")
                .baseUnit(BaseUnits.BYTES)
                .register(meters);
        gauge("tickscope.database", database::size)
                .description("What the database takes on its disk")
                .baseUnit(BaseUnits.BYTES)
                .register(meters);
    }

    private long number(String select, Object... values) {
        return jdbc.sql(select).params(values).query(Long.class).single();
    }

    /** The scrape goes on during an outage, when the other figures matter most. */
    private static Gauge.Builder<?> gauge(String name, LongSupplier figure) {
        return Gauge.builder(name, () -> {
            try {
                return (double) figure.getAsLong();
            } catch (StoreUnavailableException e) {
                return Double.NaN;
            }
        });
    }
}
