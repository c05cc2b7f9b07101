package dev.tickscope.server.monitoring;

import dev.tickscope.server.database.Database;
import dev.tickscope.server.database.StoreUnavailableException;
import dev.tickscope.server.store.Usage;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.stereotype.Component;

/** A store that can only be read is not down: a restart would not help, and people need it to delete sessions. */
@Component
final class StoreHealth implements HealthIndicator {
    private final Usage usage;
    private final Database database;

    StoreHealth(Usage usage, Database database, MeterRegistry meters) {
        this.usage = usage;
        this.database = database;
        Gauge.builder("tickscope.store.writable", () -> health().getStatus().equals(Status.UP) ? 1 : 0)
                .description("0 while the disk is full or the database is out of reach")
                .register(meters);
    }

    @Override
    public Health health() {
        try {
            usage.bytes();
            database.requireWritable(true);
            return Health.up().build();
        } catch (StoreUnavailableException e) {
            return (e.isFull() ? Health.status("READ_ONLY") : Health.down()).build();
        }
    }
}
