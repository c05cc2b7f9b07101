package dev.tickscope.benchmarks.collision;

import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.collision.CollisionWorld;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Level;
import dev.tickscope.simulation.collision.Surface;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.collision.TriangleMesh;
import java.util.List;
import java.util.function.Supplier;

/** Asks as the game does, through a {@link Tracer}, so each hit is worked out in full. */
public final class OurEngine implements Engine {
    private final Tracer tracer;

    public OurEngine(TriangleMesh mesh) {
        Level level = Level.builder().mesh("level", mesh, Surface.DEFAULT).build();
        tracer = new CollisionWorld(level).tracer("asker", "capsule", CheckObserver.NONE);
    }

    @Override
    public Supplier<double[]> prepare(List<Case> cases) {
        double[] times = new double[cases.size()];
        Hit[] hits = new Hit[cases.size()];
        return () -> {
            for (int index = 0; index < times.length; index++) {
                Case check = cases.get(index);
                Hit hit = tracer.single("benchmark", check.shape(), check.start(), check.end(), CheckFlags.LEVEL);
                // Keeping it stops the compiler from leaving out the parts that nothing reads.
                hits[index] = hit;
                times[index] = hit == null ? MISS : hit.time();
            }
            return times;
        };
    }
}
