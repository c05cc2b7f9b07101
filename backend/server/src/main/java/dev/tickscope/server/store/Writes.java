package dev.tickscope.server.store;

import dev.tickscope.server.database.Database;
import dev.tickscope.server.database.StoreUnavailableException;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Runs the store's transactions, and tells listeners which session each one changed, here or on another instance.
 *
 * <p>They run one at a time, among all instances. So chunk ids rise in the order of their commits, and nothing takes
 * up shared bytes while another transaction finds them unused.
 */
@Component
public final class Writes {
    private final TransactionTemplate transactions;
    private final JdbcClient jdbc;
    private final Database database;
    private final Usage usage;
    private final Timer commits;
    private final Counter failures;
    private final List<Consumer<String>> listenersHere = new CopyOnWriteArrayList<>();
    private final List<Consumer<String>> listenersElsewhere = new CopyOnWriteArrayList<>();
    private final Set<String> changed = new LinkedHashSet<>();
    /** Fair, so that a task of many transactions lets live sessions in between them. */
    private final ReentrantLock turn = new ReentrantLock(true);

    Writes(TransactionTemplate transactions, JdbcClient jdbc, Database database, Usage usage, MeterRegistry meters) {
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.database = database;
        this.usage = usage;
        commits = Timer.builder("tickscope.store.commits")
                .description("Transactions, with their wait for a turn")
                .register(meters);
        failures = Counter.builder("tickscope.store.failures")
                .description("Writes that failed for lack of room or of a connection")
                .register(meters);
        database.join(id -> listenersElsewhere.forEach(listener -> listener.accept(id)));
    }

    /** The listener gets a session's id, whichever instance changed it, and must return at once. */
    public void onSessionChange(Consumer<String> listener) {
        onChangeHere(listener);
        onChangeElsewhere(listener);
    }

    /** It is called on the writer's thread. */
    public void onChangeHere(Consumer<String> listener) {
        listenersHere.add(listener);
    }

    public void onChangeElsewhere(Consumer<String> listener) {
        listenersElsewhere.add(listener);
    }

    /**
     * Within another commit, the statements join its transaction.
     *
     * @throws StoreUnavailableException when the disk is full or the database is out of reach
     */
    public void commit(Runnable statements) {
        run(true, statements);
    }

    public void commit(String sessionId, Runnable statements) {
        commit(() -> {
            statements.run();
            noteChange(sessionId);
        });
    }

    /** For deleting and for ending sessions, which go on when a nearly full disk takes nothing new. */
    void commitFromReserve(Runnable statements) {
        run(false, statements);
    }

    /** Call it within a commit. */
    void noteChange(String sessionId) {
        changed.add(sessionId);
    }

    void tellListeners(String sessionId) {
        listenersHere.forEach(listener -> listener.accept(sessionId));
    }

    /** See {@link Database#shrink}. */
    long shrink() {
        turn.lock();
        try {
            return database.shrink();
        } finally {
            turn.unlock();
        }
    }

    private void run(boolean adds, Runnable statements) {
        if (turn.isHeldByCurrentThread()) {
            statements.run();
        } else {
            // Only now, or a listener would read the old state and never hear of the new.
            transact(adds, statements).forEach(this::tellListeners);
        }
    }

    private List<String> transact(boolean adds, Runnable statements) {
        Timer.Sample wait = Timer.start();
        turn.lock();
        try {
            database.requireWritable(adds);
            changed.clear();
            transactions.executeWithoutResult(status -> {
                database.beginWrite(jdbc);
                usage.beginCommit();
                statements.run();
                usage.endCommit();
                changed.forEach(id -> database.announce(jdbc, id));
            });
            database.endWrite();
            wait.stop(commits);
            return List.copyOf(changed);
        } catch (RuntimeException e) {
            throw explained(e);
        } finally {
            turn.unlock();
        }
    }

    private RuntimeException explained(RuntimeException failure) {
        // When the rollback fails too, its failure takes the place of the one that says why.
        Throwable first = failure instanceof TransactionSystemException both
                ? Objects.requireNonNullElse(both.getApplicationException(), failure)
                : failure;
        Optional<StoreUnavailableException> outage =
                StoreUnavailableException.behind(first).or(() -> StoreUnavailableException.behind(failure));
        if (outage.isEmpty()) {
            return failure;
        }
        failures.increment();
        return outage.get().isFull() ? outage.get() : fullDisk().orElse(outage.get());
    }

    /** H2 may tell the writer no more than that its file has been closed. */
    private Optional<StoreUnavailableException> fullDisk() {
        try {
            database.requireWritable(false);
            return Optional.empty();
        } catch (StoreUnavailableException e) {
            return Optional.of(e).filter(StoreUnavailableException::isFull);
        }
    }
}
