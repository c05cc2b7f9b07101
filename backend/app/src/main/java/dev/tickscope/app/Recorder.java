package dev.tickscope.app;

import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.simulator.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Plays a simulation into compressed chunks in memory, packing them on a second core. */
final class Recorder {
    private static final int TICKS_PER_CHUNK = 120;
    /** Past this many, the simulation's thread packs a chunk itself. */
    private static final int MAX_WAITING_CHUNKS = 16;

    private Recorder() {}

    static List<Chunk> record(Simulation simulation, Runnable afterEachTick) {
        List<Chunk> chunks = new ArrayList<>();
        ExecutorService packer = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(MAX_WAITING_CHUNKS),
                new ThreadPoolExecutor.CallerRunsPolicy());
        try {
            ChunkWriter out = new ChunkWriter(chunk -> {
                chunks.add(chunk);
                packer.execute(chunk::bytes);
            });
            Simulation.Run run = simulation.start(out);
            for (int done = 0; done < simulation.ticks(); done++) {
                run.step();
                afterEachTick.run();
                if ((done + 1) % TICKS_PER_CHUNK == 0) {
                    out.flush();
                }
            }
            out.flush();
            return chunks;
        } finally {
            packer.shutdown();
        }
    }
}
