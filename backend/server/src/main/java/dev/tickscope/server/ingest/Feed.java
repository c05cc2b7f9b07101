package dev.tickscope.server.ingest;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.server.database.StoreUnavailableException;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.TakenOverException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;
import tools.jackson.databind.JsonNode;

/**
 * One session while games write to it: who is connected, and when their lines are committed.
 *
 * <p>A commit holds its lock, so that connections wait to add lines and stop reading their sockets. That is the
 * back-pressure.
 */
final class Feed {
    private static final Logger LOG = LoggerFactory.getLogger(Feed.class);
    /** Half of the second within which a line is stored. Each commit costs pages of the file, however little it holds. */
    private static final Duration COMMIT_DELAY = Duration.ofMillis(500);

    private static final int COMMIT_CHARACTERS = 8 << 20;
    /** A writer that comes back within this time is spared the wait while the session is read again. */
    private static final Duration LINGER = Duration.ofMinutes(1);

    private final String sessionId;
    private final Stores stores;
    private final Feeds feeds;
    private final Map<Outbox, Writer> connected = new LinkedHashMap<>();
    /** The connections that have sent lines since the last commit. */
    private final Set<Outbox> owed = new LinkedHashSet<>();

    private @Nullable Intake intake;
    private long waitingCharacters;
    /** Rises with each commit, so that a timer can tell that its work has been done. */
    private long commits;

    private boolean admitted;
    private boolean retired;

    record BadLine(long number, String problem) {}

    Feed(String sessionId, Stores stores, Feeds feeds) {
        this.sessionId = sessionId;
        this.stores = stores;
        this.feeds = feeds;
    }

    /**
     * False when this feed has been retired, and a new one must be asked.
     *
     * @throws InvalidInputException when the header is refused
     */
    synchronized boolean join(Greeting greeting, Outbox outbox) {
        // What an earlier connection of this writer sent must count before it is told where to go on.
        checkOwned();
        commit(() -> {});
        if (retired) {
            return false;
        }
        try {
            Writer writer = Admission.admit(greeting, intake != null, stores, () -> admitted = true);
            displace(writer.name);
            connected.put(outbox, writer);
            if (intake == null) {
                intake = new Intake(sessionId, stores);
            }
            outbox.opened(sessionId, writer.name, writer.lines);
        } catch (TakenOverException e) {
            fail(e);
            return false;
        } catch (InvalidInputException | ElsewhereException e) {
            if (intake == null) {
                interrupt(String.valueOf(e.getMessage()));
                retire();
            }
            throw e;
        } catch (RuntimeException | OutOfMemoryError e) {
            connected.putIfAbsent(outbox, new Writer(greeting.writer()));
            fail(e);
        }
        return true;
    }

    /** The old connection may be dead without either end knowing yet. Whatever it still brings is ignored. */
    private void displace(String name) {
        connected.forEach((outbox, writer) -> {
            if (writer.name.equals(name)) {
                outbox.refuse(
                        writer.lines + 1, "another connection has resumed writer '" + name + "'", Outbox.REPLACED);
            }
        });
        connected.values().removeIf(writer -> writer.name.equals(name));
    }

    synchronized List<BadLine> add(Outbox outbox, List<Line> lines) {
        Writer writer = connected.get(outbox);
        if (writer == null || lines.isEmpty()) {
            return List.of();
        }
        if (owed.isEmpty()) {
            unlessCommitted(COMMIT_DELAY, () -> commit(() -> {}));
        }
        owed.add(outbox);
        List<BadLine> bad = new ArrayList<>();
        for (Line line : lines) {
            writer.lines++;
            waitingCharacters += line.length();
            try {
                JsonNode json = line.value();
                if (json != null) {
                    Objects.requireNonNull(intake).add(json, writer);
                }
            } catch (InvalidInputException e) {
                bad.add(new BadLine(writer.lines, String.valueOf(e.getMessage())));
            } catch (RuntimeException | OutOfMemoryError e) {
                fail(e);
                return bad;
            }
        }
        feeds.count(lines.size(), bad.size());
        if (waitingCharacters >= COMMIT_CHARACTERS) {
            commit(() -> {});
        }
        return bad;
    }

    /** Stores all that the connection sent. The last one to leave ends the session. */
    synchronized void leave(Outbox outbox, boolean normally) {
        Writer writer = connected.get(outbox);
        if (writer == null) {
            return;
        }
        writer.finished = normally;
        owed.add(outbox);
        boolean last = connected.size() == 1;
        commit(() -> {
            if (last && normally) {
                stores.sessions().end(sessionId, Session.Status.COMPLETE, null);
            } else if (last) {
                stores.sessions().end(sessionId, Session.Status.INTERRUPTED, "the game's connection was lost");
            }
        });
        connected.remove(outbox);
        if (last && normally) {
            retire();
        } else if (last) {
            unlessCommitted(LINGER, this::retireIfIdle);
        }
    }

    /** The session may have been deleted, or have gone to another instance. */
    synchronized void checkOwned() {
        try {
            if (intake != null) {
                stores.ownership().require(sessionId);
            }
        } catch (NotFoundException | TakenOverException e) {
            fail(e);
        } catch (StoreUnavailableException e) {
            LOG.debug("Session {} is checked again by its next commit", sessionId, e);
        }
    }

    /** Stores what has come, sends the writers away, and says who they were. */
    synchronized List<Outbox> stop(String why, CloseStatus status) {
        commit(() -> {});
        interrupt(why);
        List<Outbox> leaving = List.copyOf(connected.keySet());
        leaving.forEach(outbox -> outbox.close(status));
        retire();
        return leaving;
    }

    private void commit(Runnable ending) {
        if (intake == null || owed.isEmpty()) {
            return;
        }
        List<Map.Entry<Outbox, Writer>> writers = connected.entrySet().stream()
                .filter(entry -> owed.contains(entry.getKey()))
                .toList();
        try {
            intake.commit(() -> {
                writers.forEach(entry -> stores.writers().save(sessionId, entry.getValue()));
                ending.run();
            });
        } catch (RuntimeException | OutOfMemoryError e) {
            fail(e);
            return;
        }
        writers.forEach(entry -> entry.getKey().stored(entry.getValue().lines, entry.getValue().highestTick));
        owed.clear();
        waitingCharacters = 0;
        commits++;
    }

    /** What is in memory no longer matches the store, so writers must resume from what that has. */
    private void fail(Throwable cause) {
        if (cause instanceof NotFoundException) {
            sendAway("session '" + sessionId + "' has been deleted", Outbox.DELETED);
        } else if (cause instanceof TakenOverException) {
            sendAway(
                    String.valueOf(cause.getMessage()),
                    isResumedElsewhere() ? Outbox.REPLACED : CloseStatus.SERVER_ERROR);
        } else {
            String detail = "the service could not store the lines" + report(cause);
            interrupt(detail);
            sendAway(detail, CloseStatus.SERVER_ERROR);
        }
    }

    private String report(Throwable cause) {
        if (cause instanceof StoreUnavailableException) {
            // Games try again and again, and the first failure has been logged.
            if (admitted) {
                LOG.warn("Cannot store the lines of session {}: {}", sessionId, cause.getMessage());
            }
            return ": " + cause.getMessage();
        }
        LOG.error("Cannot store the lines of session {}", sessionId, cause);
        return "; its log says why";
    }

    private boolean isResumedElsewhere() {
        try {
            return stores.ownership().isLiveElsewhere(sessionId)
                    && connected.values().stream()
                            .noneMatch(writer -> stores.writers().hasOthersOpen(sessionId, writer.name));
        } catch (StoreUnavailableException e) {
            return false;
        }
    }

    private void sendAway(String detail, CloseStatus status) {
        connected.forEach((outbox, writer) -> outbox.refuse(writer.lines, detail, status));
        retire();
    }

    private void interrupt(String why) {
        if (admitted && !connected.isEmpty()) {
            stores.endings().end(sessionId, Session.Status.INTERRUPTED, why);
        }
    }

    private void unlessCommitted(Duration delay, Runnable task) {
        long before = commits;
        feeds.schedule(delay, () -> {
            synchronized (this) {
                if (commits == before) {
                    task.run();
                }
            }
        });
    }

    private void retireIfIdle() {
        if (connected.isEmpty()) {
            retire();
        }
    }

    private void retire() {
        retired = true;
        intake = null;
        connected.clear();
        feeds.forget(sessionId, this);
    }
}
