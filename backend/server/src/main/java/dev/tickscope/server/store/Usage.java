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
    private long inThisCommit;

    Usage(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public long bytes() {
        return jdbc.sql("select bytes from store_usage").query(Long.class).single();
    }

    /** Call it within the commit that adds or deletes them. */
    void add(long bytes) {
        inThisCommit += bytes;
    }

    void beginCommit() {
        inThisCommit = 0;
    }

    void endCommit() {
        if (inThisCommit != 0) {
            jdbc.sql("update store_usage set bytes = bytes + ?")
                    .param(inThisCommit)
                    .update();
            freed.addAndGet(Math.max(0, -inThisCommit));
        }
    }

    /** Whether much has been deleted since this last said so. */
    boolean takeFreed() {
        return freed.getAndUpdate(bytes -> bytes < WORTH_SHRINKING ? bytes : 0) >= WORTH_SHRINKING;
    }
}
