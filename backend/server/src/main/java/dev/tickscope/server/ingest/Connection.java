package dev.tickscope.server.ingest;

import dev.tickscope.recording.InvalidInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.CloseStatus;
import tools.jackson.databind.JsonNode;

/** One game's socket: a header, and then records. Lines are parsed here, outside the lock that writers share. */
final class Connection {
    private final Feeds feeds;
    private final Outbox outbox;
    private final LineReader reader = new LineReader();
    private volatile @Nullable Feed feed;

    Connection(Feeds feeds, Outbox outbox) {
        this.feeds = feeds;
        this.outbox = outbox;
    }

    void read(String part, boolean endsMessage) {
        List<Line> lines = outbox.isEnding() ? List.of() : reader.read(part, endsMessage);
        int next = 0;
        while (feed == null && next < lines.size() && !outbox.isEnding()) {
            greet(lines.get(next++));
        }
        Feed joined = feed;
        if (joined != null) {
            joined.add(outbox, lines.subList(next, lines.size()))
                    .forEach(bad -> outbox.badLine(bad.number(), bad.problem()));
        }
    }

    private void greet(Line line) {
        try {
            JsonNode header = line.value();
            if (header != null) {
                feed = feeds.join(Greeting.read(header), outbox);
                if (feed == null) {
                    outbox.close(CloseStatus.GOING_AWAY);
                }
            }
        } catch (ElsewhereException e) {
            outbox.refuse(1, String.valueOf(e.getMessage()), CloseStatus.SERVICE_OVERLOAD);
        } catch (InvalidInputException e) {
            outbox.refuse(1, String.valueOf(e.getMessage()), CloseStatus.POLICY_VIOLATION);
        }
    }

    /** The game has asked to close, and has not had its answer yet. */
    void closing(boolean normally) {
        leave(normally);
        outbox.awaitEnd();
    }

    void leave(boolean normally) {
        Feed joined = feed;
        if (joined != null) {
            joined.leave(outbox, normally);
        }
        outbox.end();
    }
}
