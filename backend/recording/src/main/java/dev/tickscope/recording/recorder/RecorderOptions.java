package dev.tickscope.recording.recorder;

import dev.tickscope.recording.Headers;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a recording is of. {@link #live}, {@link #toFile} or {@link #keepLast} starts it, and throws {@link
 * InvalidInputException} for an option that is wrong.
 */
public final class RecorderOptions {
    private static final int DEFAULT_CAPACITY = 65_536;
    private static final int DEFAULT_TICK_RATE = 60;
    private static final System.Logger LOG = System.getLogger(Recorder.class.getName());

    private final ObjectNode header = RecordJson.MAPPER.createObjectNode().put("type", "session");
    private String session = UUID.randomUUID().toString();
    private @Nullable String peer;
    private @Nullable String token;
    private int capacity = DEFAULT_CAPACITY;
    private boolean sources = true;
    private Consumer<String> onProblem = problem -> LOG.log(System.Logger.Level.WARNING, problem);

    RecorderOptions(String name) {
        header.put("name", name);
    }

    /** {@code cm} (the default), {@code m} or {@code in}. */
    public RecorderOptions units(String units) {
        header.put("units", units);
        return this;
    }

    /** {@code z} (the default) or {@code y}. */
    public RecorderOptions up(String up) {
        header.put("up", up);
        return this;
    }

    /** {@code left} (the default) or {@code right}. */
    public RecorderOptions handed(String handed) {
        header.put("handed", handed);
        return this;
    }

    /** Ticks a second; 60 by default. */
    public RecorderOptions tickRate(Number tickRate) {
        header.set("tickRate", RecordJson.MAPPER.valueToTree(tickRate));
        return this;
    }

    /** Whose world this process records; {@code server} by default. */
    public RecorderOptions peer(String value) {
        peer = value;
        return this;
    }

    /** Processes that give the same id write to one live session. */
    public RecorderOptions session(String value) {
        session = value;
        return this;
    }

    /** Sent as a bearer token, unless it is null. */
    public RecorderOptions token(@Nullable String value) {
        token = value;
        return this;
    }

    /** How many records may wait for the recorder's thread before more are dropped. */
    public RecorderOptions capacity(int value) {
        capacity = value;
        return this;
    }

    /** Whether records get {@code fields.source}. Finding it is most of their cost. */
    public RecorderOptions sources(boolean value) {
        sources = value;
        return this;
    }

    /** Hears of a lost connection, a refused record or a failed write, on the recorder's thread. */
    public RecorderOptions onProblem(Consumer<String> value) {
        onProblem = value;
        return this;
    }

    /** Streams to a service such as {@code http://localhost:8080}, which need not be running yet. */
    public Recorder live(String service) {
        ObjectNode greeting = checkedHeader()
                .put("session", session)
                .put("writer", UUID.randomUUID().toString());
        return start(new LiveSink(Link.address(service), token, greeting.toString(), onProblem));
    }

    /** Writes JSON Lines, in place of any file of that name. */
    public Recorder toFile(Path file) throws IOException {
        return start(new FileSink(file, checkedHeader()));
    }

    /** Keeps this much of the game's time, counted in ticks, for {@link Recorder#dump}. */
    public Recorder keepLast(Duration time) {
        ObjectNode checked = checkedHeader();
        double ticks = time.toMillis() * checked.path("tickRate").asDouble(DEFAULT_TICK_RATE) / 1000;
        if (ticks <= 0) {
            throw new InvalidInputException("the time to keep must be above 0");
        }
        return start(new RecentSink(checked, (long) Math.ceil(ticks)));
    }

    private ObjectNode checkedHeader() {
        if (capacity < 1) {
            throw new InvalidInputException("the capacity is " + capacity + "; it must be at least 1");
        }
        return Headers.check(header.deepCopy());
    }

    private Recorder start(Sink sink) {
        var pump = new Pump(sink, capacity, peer, onProblem);
        pump.start();
        return new Recorder(pump, session, peer, sources);
    }
}
