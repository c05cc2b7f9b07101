package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one asker's checks, and tells its observer of each. Flags are bits of {@link CheckFlags}. */
public final class Tracer {
    private final CollisionWorld world;
    private final String asker;
    private final String askerComponent;
    private final CheckObserver observer;

    Tracer(CollisionWorld world, String asker, String askerComponent, CheckObserver observer) {
        this.world = world;
        this.asker = asker;
        this.askerComponent = askerComponent;
        this.observer = observer;
    }

    /** Everything that the shape meets on its way, in the order of {@link CheckResult#hits}. */
    public List<Hit> multi(String purpose, Shape shape, Vec3 start, Vec3 end, int flags) {
        return ask(new Check(asker, askerComponent, purpose, shape, start, end, flags, false));
    }

    /** The first hit of the same multi check. */
    public @Nullable Hit single(String purpose, Shape shape, Vec3 start, Vec3 end, int flags) {
        List<Hit> hits = multi(purpose, shape, start, end, flags | CheckFlags.SINGLE_RESULT);
        return hits.isEmpty() ? null : hits.get(0);
    }

    /** The point check: what the shape is inside of here, deepest first. */
    public List<Hit> overlaps(String purpose, Shape shape, Vec3 at, int flags) {
        return ask(new Check(asker, askerComponent, purpose, shape, at, at, flags, true));
    }

    public @Nullable Hit trace(String purpose, Vec3 start, Vec3 end, TraceOptions options) {
        return single(purpose, options.shape(), start, end, options.flags());
    }

    private List<Hit> ask(Check check) {
        CheckResult result = world.answer(check);
        observer.observe(check, result);
        return result.hits();
    }
}
