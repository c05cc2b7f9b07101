package dev.tickscope.server.store;

import dev.tickscope.server.database.Chore;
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
    /** Longer than the 45 seconds for which H2 keeps a block that it has just written. */
    private static final Duration SHRINK_PATIENCE = Duration.ofSeconds(60);

    private final Endings endings;
    private final Dropped dropped;
    private final Usage usage;
    private final Writes writes;
    private final Chore chore;
    private long shrinkUntil = System.nanoTime();

    Housekeeping(Endings endings, Dropped dropped, Usage usage, Writes writes) {
        this.endings = endings;
        this.dropped = dropped;
        this.usage = usage;
        this.writes = writes;
        tidyIfPossible();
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

    private void shrink() {
        boolean freed = usage.takeFreed();
        boolean shrank = (freed || System.nanoTime() - shrinkUntil < 0) && writes.shrink();
        if (freed || shrank) {
            shrinkUntil = System.nanoTime() + SHRINK_PATIENCE.toNanos();
        }
    }

    @Override
    public void destroy() {
        chore.close();
        tidyIfPossible();
    }
}
