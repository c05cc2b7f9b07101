package dev.tickscope.server.store;

import dev.tickscope.server.database.Chore;
import dev.tickscope.server.database.Database;
import dev.tickscope.server.database.StoreUnavailableException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;

/** Finishes what a crash or an outage left undone, and hands the space of deleted things back to the disk. */
@Component
final class Housekeeping implements DisposableBean {
    private static final Logger LOG = LoggerFactory.getLogger(Housekeeping.class);
    private static final Duration PAUSE = Duration.ofMillis(500);
    /** H2 waits 45 seconds before it empties a block, and as long again before it reuses it. */
    private static final Duration SHRINK_PATIENCE = Duration.ofMinutes(2);

    private static final long PROGRESS_BYTES = 1 << 20;
    private static final long USUAL_SLACK = 32 << 20;

    private final Endings endings;
    private final Dropped dropped;
    private final Usage usage;
    private final Writes writes;
    private final Chore chore;
    private long shrinkUntil = System.nanoTime();
    private long smallest;

    Housekeeping(Endings endings, Dropped dropped, Usage usage, Writes writes, Database database) {
        this.endings = endings;
        this.dropped = dropped;
        this.usage = usage;
        this.writes = writes;
        tidyIfPossible();
        // The last run may have been stopped soon after a deletion.
        if (database.size() > 2 * usage.bytes() + USUAL_SLACK) {
            keepShrinking(Long.MAX_VALUE);
        }
        chore = new Chore("housekeeping", PAUSE, goOn -> {
            tidy();
            shrink();
        });
    }

    private void tidy() {
        endings.catchUp();
        dropped.deleteAll();
    }

    private void tidyIfPossible() {
        try {
            tidy();
        } catch (StoreUnavailableException e) {
            LOG.warn("Sessions that have ended may still be marked as live: {}", e.getMessage());
        }
    }

    /** Goes on after a deletion for as long as the file keeps getting smaller. */
    private void shrink() {
        if (usage.takeFreed()) {
            keepShrinking(Long.MAX_VALUE);
        }
        if (System.nanoTime() - shrinkUntil < 0) {
            long size = writes.shrink();
            if (size < smallest - PROGRESS_BYTES) {
                keepShrinking(size);
            }
        }
    }

    private void keepShrinking(long size) {
        smallest = size;
        shrinkUntil = System.nanoTime() + SHRINK_PATIENCE.toNanos();
    }

    @Override
    public void destroy() {
        chore.close();
        tidyIfPossible();
    }
}
