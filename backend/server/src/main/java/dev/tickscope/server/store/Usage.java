package dev.tickscope.server.store;

import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps count of the bytes of chunks and files, each once however many share it, since adding them up reads them. */
@Component
public final class Usage {
    /** Less is left for later writes to reuse. */
    private static final long WORTH_SHRINKING = 1 << 20;

    private final JdbcClient jdbc;
    private final AtomicLong freed = new AtomicLong();

    Usage(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public long bytes() {
        return jdbc.sql("select bytes from store_usage").query(Long.class).single();
    }

    /** Call it in the transaction that adds or deletes them. */
    void add(long bytes) {
        if (bytes != 0) {
            jdbc.sql("update store_usage set bytes = bytes + ?").param(bytes).update();
            freed.addAndGet(Math.max(0, -bytes));
        }
    }

    /** Whether much has been deleted since this last said so. */
    boolean takeFreed() {
        return freed.getAndUpdate(bytes -> bytes < WORTH_SHRINKING ? bytes : 0) >= WORTH_SHRINKING;
    }
}
