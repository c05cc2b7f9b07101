package dev.tickscope.server.play;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.simulator.LiveScenario;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.server.runs.Storer;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;

/**
 * Simulates a game's ticks and records each twice: by itself, for the player to see at once, and in the store's usual
 * long chunks, which cost the database far less.
 */
final class Tape implements AutoCloseable {
    private static final int CHUNK_TICKS = 120;

    private final LiveScenario live;
    private final Storer storer;
    private final Consumer<byte[]> keepScenario;
    private final List<Chunk> ofThisTick = new ArrayList<>();
    private final ChunkWriter forPlayer = new ChunkWriter(ofThisTick::add);
    private final ChunkWriter forStore;
    private final Simulation.Run run;
    private int ticks;
    private int storedTicks;
    private int ticksInScenario;

    Tape(LiveScenario live, Storer storer, Consumer<byte[]> keepScenario) {
        this.live = live;
        this.storer = storer;
        this.keepScenario = keepScenario;
        this.forStore = new ChunkWriter(storer::add);
        this.run = live.simulation().start(both(forPlayer, forStore));
    }

    /** How many have been simulated. */
    int ticks() {
        return ticks;
    }

    void step(Player player) throws InterruptedException, ExecutionException {
        live.feed(ticks);
        run.step();
        forPlayer.flush();
        player.show(ticks++, List.copyOf(ofThisTick));
        ofThisTick.clear();
        if (ticks % CHUNK_TICKS == 0) {
            storeRecords();
            // For a crash. The whole text is stored each time, so the gaps grow to keep the cost linear.
            if (ticks >= 2 * ticksInScenario) {
                storeScenario();
            }
        }
    }

    /** Stores every tick so far, and the scenario that reproduces them. */
    void save() throws InterruptedException, ExecutionException {
        storeScenario();
        storeRecords();
    }

    private void storeRecords() throws InterruptedException, ExecutionException {
        if (ticks > storedTicks) {
            forStore.flush();
            storer.endGroup(ticks - 1);
            storedTicks = ticks;
        }
    }

    private void storeScenario() {
        if (ticks > ticksInScenario) {
            keepScenario.accept(live.scenario());
            ticksInScenario = ticks;
        }
    }

    /** Even after a tick that failed, the scenario is kept, since it then reproduces the failure. */
    @Override
    public void close() throws InterruptedException, ExecutionException {
        try (storer) {
            keepScenario.accept(live.scenario());
        }
    }

    private static RecordWriter both(RecordWriter first, RecordWriter second) {
        return (RecordWriter) Proxy.newProxyInstance(
                RecordWriter.class.getClassLoader(), new Class<?>[] {RecordWriter.class}, (both, method, values) -> {
                    method.invoke(first, values);
                    method.invoke(second, values);
                    return both;
                });
    }
}
