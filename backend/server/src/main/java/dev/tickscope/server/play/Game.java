package dev.tickscope.server.play;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.simulator.LiveScenario;
import dev.tickscope.server.store.Session.Status;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One scenario being played. Other threads only post to it; all else happens on the thread that calls {@link #play}. */
final class Game {
    private static final int MAX_MESSAGES = 4096;
    /** The game waits for a page that is further behind than this, so nothing piles up in front of it. */
    private static final double MAX_UNSEEN_SECONDS = 0.5;
    /** After a longer hitch the game goes on from there, and does not race to catch up. */
    private static final int MAX_LATE_TICKS = 4;
    /** How often a game that is not ticking looks whether it should end. */
    private static final long WATCH_NANOS = Duration.ofMillis(20).toNanos();

    /**
     * @param alone how long it waits for a player to connect, or to come back
     * @param idle how long it lasts without a tick
     */
    record Patience(Duration alone, Duration idle) {}

    private final LiveScenario live;
    private final Patience patience;
    private final double tickRate;
    private final BlockingQueue<String> inbox = new ArrayBlockingQueue<>(MAX_MESSAGES);
    private volatile Player newest = new Nobody();

    private Player player = newest;
    private boolean playing;
    private boolean over;
    private long seenTick;
    private long nextTickAt;
    private long lastTickAt = System.nanoTime();
    private long lastCompanyAt = System.nanoTime();

    Game(LiveScenario live, Patience patience) {
        this.live = live;
        this.patience = patience;
        this.tickRate = live.simulation().header().path("tickRate").asDouble();
    }

    /** False when somebody is playing already. */
    synchronized boolean join(Player newcomer) {
        if (newest.isConnected()) {
            return false;
        }
        newest = newcomer;
        return true;
    }

    /** False when too many are waiting. */
    boolean post(String message) {
        return inbox.offer(message);
    }

    /** Records tick 0, so that there is something to look at, and then does as the player says. */
    Status play(Tape tape, CountDownLatch stop) throws InterruptedException, ExecutionException {
        tape.step(player);
        tape.save();
        while (!over && stop.getCount() > 0 && tape.ticks() < live.simulation().ticks() && !isForgotten()) {
            boolean ticking = playing && tape.ticks() - seenTick <= 1 + MAX_UNSEEN_SECONDS * tickRate;
            long wait = ticking ? Math.min(nextTickAt - System.nanoTime(), WATCH_NANOS) : WATCH_NANOS;
            String message = inbox.poll(wait, NANOSECONDS);
            seat(tape);
            for (int taken = 1; message != null; message = taken++ < MAX_MESSAGES ? inbox.poll() : null) {
                obey(message, tape);
            }
            if (ticking && playing && System.nanoTime() - nextTickAt >= 0) {
                tick(tape);
            }
        }
        tape.save();
        return stop.getCount() == 0 ? Status.INTERRUPTED : Status.COMPLETE;
    }

    /** Call it once the session has ended, so that the player finds it so. */
    void dismissPlayer() {
        newest.disconnect();
    }

    private boolean isForgotten() {
        long now = System.nanoTime();
        return now - lastCompanyAt > patience.alone().toNanos()
                || now - lastTickAt > patience.idle().toNanos();
    }

    /** The game pauses for a player who has left, and for one who has just come. */
    private void seat(Tape tape) throws InterruptedException, ExecutionException {
        Player latest = newest;
        if (!latest.equals(player) || (playing && !player.isConnected())) {
            player = latest;
            pause(tape);
        }
        if (player.isConnected()) {
            lastCompanyAt = System.nanoTime();
        }
    }

    private void tick(Tape tape) throws InterruptedException, ExecutionException {
        long tickNanos = (long) (1e9 / tickRate);
        lastTickAt = System.nanoTime();
        nextTickAt = tickNanos + (lastTickAt - nextTickAt > MAX_LATE_TICKS * tickNanos ? lastTickAt : nextTickAt);
        tape.step(player);
    }

    private void obey(String text, Tape tape) throws InterruptedException, ExecutionException {
        try {
            JsonNode message = RecordJson.MAPPER.readTree(text);
            switch (message.path("type").asString("")) {
                case "input" -> live.input(message.path("input"));
                case "seen" -> seenTick = Math.min(tickIn(message), tape.ticks());
                case "play" -> resume(tape);
                case "pause" -> pause(tape);
                case "stop" -> {
                    over = true;
                    playing = false;
                }
                default -> throw new InvalidInputException("type must be one of [input, seen, play, pause, stop]");
            }
        } catch (JacksonException e) {
            refuse("the message is not JSON: " + RecordJson.reason(e));
        } catch (InvalidInputException e) {
            refuse(String.valueOf(e.getMessage()));
        }
    }

    private static int tickIn(JsonNode message) {
        if (!message.path("tick").canConvertToInt()) {
            throw new InvalidInputException("tick must be a whole number");
        }
        return message.path("tick").asInt();
    }

    private void resume(Tape tape) {
        if (!playing) {
            playing = true;
            seenTick = tape.ticks() - 1L;
            nextTickAt = System.nanoTime();
        }
        describe(tape);
    }

    private void pause(Tape tape) throws InterruptedException, ExecutionException {
        playing = false;
        live.letGo();
        tape.save();
        describe(tape);
    }

    private void describe(Tape tape) {
        ObjectNode message = ofType("game")
                .put("playing", playing)
                .put("lastTick", tape.ticks() - 1)
                .put("maxTicks", live.simulation().ticks());
        player.tell(message.setAll(live.player()));
    }

    private void refuse(String detail) {
        player.tell(ofType("error").put("detail", detail));
    }

    private static ObjectNode ofType(String type) {
        return RecordJson.MAPPER.createObjectNode().put("type", type);
    }

    /** The seat before anyone has taken it. */
    private record Nobody() implements Player {
        @Override
        public boolean isConnected() {
            return false;
        }

        @Override
        public void tell(ObjectNode message) {}

        @Override
        public void show(int tick, List<Chunk> chunks) {}

        @Override
        public void disconnect() {}
    }
}
