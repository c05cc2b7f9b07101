package dev.tickscope.server.store;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Runs the store's transactions, and tells listeners which session each one changed.
 *
 * <p>They run one at a time, as H2 writes its file anyway. So chunk ids rise in the order of their commits, and
 * nothing takes up shared bytes while another transaction finds them unused.
 */
@Component
public final class Writes {
    private final TransactionTemplate transactions;
    private final Compaction compaction;
    private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
    private final Set<String> changed = new LinkedHashSet<>();

    Writes(TransactionTemplate transactions, Compaction compaction) {
        this.compaction = compaction;
        this.transactions = transactions;
    }

    /** The listener gets a session's id on the writer's thread, and must return at once. */
    public void onSessionChange(Consumer<String> listener) {
        listeners.add(listener);
    }

    /** Within another commit, the statements join its transaction. */
    public void commit(Runnable statements) {
        if (Thread.holdsLock(this)) {
            statements.run();
        } else {
            // Only now, or a listener would read the old state and never hear of the new.
            transact(statements).forEach(id -> listeners.forEach(listener -> listener.accept(id)));
        }
    }

    private synchronized List<String> transact(Runnable statements) {
        changed.clear();
        transactions.executeWithoutResult(status -> {
            compaction.takeTurn();
            statements.run();
        });
        return List.copyOf(changed);
    }

    void commit(String sessionId, Runnable statements) {
        commit(() -> {
            statements.run();
            changed.add(sessionId);
        });
    }
}
