package dev.tickscope.server.streaming;

import dev.tickscope.recording.InvalidInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.TextMessage;

/**
 * What one viewer is owed. Its socket and the store's writers note things here without ever waiting for the network,
 * and its {@link Sender} works them off.
 */
final class Wants {
    private static final int MAX_WAITING = 64;

    private final String sessionId;
    private final Deque<Range> ranges = new ArrayDeque<>();
    private final Deque<TextMessage> errors = new ArrayDeque<>();
    private Updates updates = new Updates(null);
    private boolean news;
    private boolean closed;

    Wants(String sessionId) {
        this.sessionId = sessionId;
    }

    String sessionId() {
        return sessionId;
    }

    synchronized void addRange(long request, Selection selection) {
        if (ranges.size() == MAX_WAITING) {
            throw new InvalidInputException(MAX_WAITING + " ranges are waiting already, which is the limit");
        }
        ranges.add(new Range(request, selection));
        wake();
    }

    synchronized void cancel(long request) {
        ranges.removeIf(range -> range.request() == request);
    }

    synchronized void finished(Range range) {
        ranges.remove(range);
    }

    /** Null stops following. */
    synchronized void follow(@Nullable Selection selection) {
        updates = new Updates(selection);
        wake();
    }

    /** A viewer that leaves this many errors unread gets no more of them. */
    synchronized void addError(TextMessage error) {
        if (errors.size() < MAX_WAITING) {
            errors.add(error);
            wake();
        }
    }

    synchronized void sessionChanged(String id) {
        if (id.equals(sessionId)) {
            updates.markStale();
            wake();
        }
    }

    synchronized void close() {
        closed = true;
        wake();
    }

    synchronized boolean isOpen() {
        return !closed;
    }

    synchronized @Nullable Range firstRange() {
        return ranges.peek();
    }

    synchronized @Nullable TextMessage takeError() {
        return errors.poll();
    }

    synchronized Updates updates() {
        return updates;
    }

    /** Returns once anything has been noted since it last returned. */
    synchronized void awaitNews() throws InterruptedException {
        while (!news) {
            wait();
        }
        news = false;
    }

    private void wake() {
        news = true;
        notifyAll();
    }
}
