package dev.tickscope.app.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A game that streams its {@link Script} at 60 ticks a second, from where its session has got to. */
final class Streamer {
    private static final long TICK_NANOS = 1_000_000_000L / 60;

    final Script script;

    private final Socket socket;
    private volatile int sent;
    private volatile int acknowledged;

    Streamer(Api api, String id) throws InterruptedException {
        script = new Script(id);
        socket = new Socket(api, "/ingest");
        socket.send("{\"type\":\"session\",\"session\":\"" + id + "\",\"writer\":\"game\"}");
        assertThat(hear(socket.take())).as("the game is admitted").isTrue();
        sent = acknowledged;
    }

    String session() {
        return "/sessions/" + script.game();
    }

    /** Lines, without the header. */
    int sent() {
        return sent;
    }

    int acknowledged() {
        return acknowledged;
    }

    /** Returns early when the connection ends. */
    void stream(int ticks) throws InterruptedException {
        long due = System.nanoTime();
        for (int tick = 0; tick < ticks; tick++) {
            int first = sent;
            sent = first + Script.LINES_A_TICK - first % Script.LINES_A_TICK;
            try {
                socket.send(IntStream.range(first, sent)
                        .mapToObj(number -> script.line(number).toString())
                        .collect(Collectors.joining("\n")));
            } catch (CompletionException cutOff) {
                hearToTheEnd();
                return;
            }
            due += TICK_NANOS;
            for (Object reply; (reply = socket.poll(Duration.ofNanos(due - System.nanoTime()))) != null; ) {
                if (!hear(reply)) {
                    return;
                }
            }
        }
    }

    /** Closes the session, which must then have each line that was ever sent to it exactly once. */
    void finish(Api api) throws InterruptedException {
        socket.sendClose();
        hearToTheEnd();
        assertThat(acknowledged).isEqualTo(sent);
        assertThat(api.get(session()).get("status").asString()).isEqualTo("complete");
        assertStored(api, sent);
    }

    void assertStored(Api api, int lines) {
        assertThat(api.records(session()).stream().sorted().toList())
                .as("the records of the first %d lines", lines)
                .isEqualTo(script.records(lines).stream().sorted().toList());
    }

    private void hearToTheEnd() throws InterruptedException {
        boolean open = true;
        while (open) {
            open = hear(socket.take());
        }
    }

    /** False at the connection's end. */
    private boolean hear(Object message) {
        var reply = (JsonNode) message;
        String type = reply.get("type").asString();
        assertThat(type).as(reply::toString).isIn("opened", "stored", Socket.END);
        if (reply.has("line")) {
            acknowledged = reply.get("line").asInt() - 1;
        }
        return !type.equals(Socket.END);
    }
}
