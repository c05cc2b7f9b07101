package dev.tickscope.recording.recorder;

import dev.tickscope.recording.RecordType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Records a JVM game, as docs/jvm-recorder.md describes. Any thread may use it, and only {@link #close} ever waits.
 *
 * <pre>{@code
 * try (Recorder recorder = Recorder.named("My game").live("http://localhost:8080")) {
 *     recorder.tick(frame);
 *     recorder.state("player", x, y, z).field("health", health).send();
 * }
 * }</pre>
 */
public final class Recorder implements AutoCloseable {
    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(5);
    private static final StackWalker STACK = StackWalker.getInstance();

    private final Pump pump;
    private final String session;
    private final @Nullable String peer;
    private final boolean withSources;
    /** A restarted process may write as the same peer, and must not complete the records of the last one. */
    private final String idPrefix = UUID.randomUUID().toString().substring(0, 8) + "-";

    private final AtomicLong ids = new AtomicLong();
    private volatile long tick;

    Recorder(Pump pump, String session, @Nullable String peer, boolean withSources) {
        this.pump = pump;
        this.session = session;
        this.peer = peer;
        this.withSources = withSources;
    }

    public static RecorderOptions named(String name) {
        return new RecorderOptions(name);
    }

    /** Sets the tick of the records that follow. */
    public void tick(long now) {
        tick = now;
    }

    /** Where an entity's centre is. It holds until the entity's next state. */
    public Entry state(String entity, double x, double y, double z) {
        return begin(RecordType.STATE).entity(entity).vector("position", x, y, z);
    }

    public Entry state(String entity, float x, float y, float z) {
        return begin(RecordType.STATE).entity(entity).vector("position", x, y, z);
    }

    /** Ends an entity. */
    public Entry removal(String entity) {
        return begin(RecordType.STATE).entity(entity).set("removed", true);
    }

    /** A line check, unless its {@code shape} is set to another. */
    public Entry check(String entity, String name) {
        return named(RecordType.CHECK, entity, name).set("shape", "line").set("hits", List.of());
    }

    /** Send it with {@link Entry#open}, and {@link Sent#end} it later. */
    public Entry span(String entity, String track, String name) {
        return named(RecordType.SPAN, entity, name).set("track", track);
    }

    public Entry decision(String entity, String name, String outcome, String reason) {
        return named(RecordType.DECISION, entity, name).set("outcome", outcome).set("reason", reason);
    }

    public Entry move(String entity, long seq) {
        return begin(RecordType.MOVE).entity(entity).set("seq", seq);
    }

    public Entry event(String entity, String name) {
        return named(RecordType.EVENT, entity, name);
    }

    /** It lasts until its {@code endTick}, or to the end. */
    public Entry shape(String name, String shape) {
        return begin(RecordType.SHAPE).set("name", name).set("shape", shape);
    }

    public Entry log(String level, String message) {
        return begin(RecordType.EVENT)
                .set("name", "log")
                .field("message", message)
                .field("level", level);
    }

    /** The id of the live session, for {@code /sessions/{id}}. */
    public String session() {
        return session;
    }

    /** How many records have been lost so far. */
    public long dropped() {
        return pump.dropped();
    }

    /**
     * Writes what {@link RecorderOptions#keepLast} has kept as JSON Lines, in the background, and goes on recording.
     *
     * @return the file, once it is whole
     */
    public CompletableFuture<Path> dump(Path file) {
        return pump.dump(file);
    }

    /** Waits up to five seconds for the last records to be stored. */
    @Override
    public void close() {
        close(CLOSE_PATIENCE);
    }

    public void close(Duration patience) {
        pump.close(patience);
    }

    long now() {
        return tick;
    }

    String newId() {
        return idPrefix + ids.incrementAndGet();
    }

    void offer(ObjectNode record) {
        pump.offer(record);
    }

    private Entry named(RecordType type, String entity, String name) {
        return begin(type).entity(entity).set("name", name);
    }

    private Entry begin(RecordType type) {
        var entry = new Entry(this, Pump.newRecord(type, tick, peer));
        return withSources ? entry.field("source", STACK.walk(Recorder::caller)) : entry;
    }

    private static @Nullable String caller(Stream<StackWalker.StackFrame> frames) {
        return frames.filter(frame -> !frame.getClassName().equals(Recorder.class.getName()))
                .findFirst()
                .map(frame -> Objects.requireNonNullElse(frame.getFileName(), frame.getClassName()) + ":"
                        + frame.getLineNumber())
                .orElse(null);
    }
}
