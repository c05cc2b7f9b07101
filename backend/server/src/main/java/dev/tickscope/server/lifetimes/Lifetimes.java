package dev.tickscope.server.lifetimes;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.Projection;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Works out, while a session is written, until which tick each chunk is needed. The chunks whose ticks from first to
 * that one overlap a range then show all that is in force in it, so a seek never reads the session's past.
 */
public final class Lifetimes {
    /** A chunk to store. */
    public record Entry(Chunk chunk, Lifetime lifetime, boolean echo) {}

    private final Map<RecordType, LastingRecords> lasting = new EnumMap<>(RecordType.class);
    private final HeldStates states = new HeldStates();
    private final Set<Lifetime> changed = new LinkedHashSet<>();

    /** Takes the session's next chunk, and gives it back followed by its echo, if it needs one. */
    public List<Entry> add(Chunk chunk) {
        var echo = new Echo();
        List<Entry> entries = new ArrayList<>(List.of(new Entry(chunk, follow(chunk, echo), false)));
        for (Chunk copy : echo.finish()) {
            entries.add(new Entry(copy, new Lifetime(copy.lastTick(), echo.sources(), changed), true));
        }
        return entries;
    }

    /**
     * Takes, in their order, the chunks that a fork shares with its parent and still needs where the two part. Their
     * echoes are among them, so none is made.
     */
    public Lifetime inherit(Chunk chunk, boolean isEcho) {
        Lifetime lifetime = follow(chunk, new Echo());
        if (isEcho) {
            // Which chunks it accompanies is not stored, and it is small.
            lifetime.cover(lifetime, Long.MAX_VALUE);
        }
        changed.add(lifetime);
        return lifetime;
    }

    private Lifetime follow(Chunk chunk, Echo echo) {
        var lifetime = new Lifetime(chunk.lastTick(), List.of(), changed);
        boolean isState = chunk.type() == RecordType.STATE;
        LastingRecords records = lasting.computeIfAbsent(chunk.type(), type -> new LastingRecords());
        boolean mayLast = isState || chunk.mayOutlastItsTicks() || records.anyLast();
        // An echo repeats the whole of a completion.
        Projection keys = chunk.completions() > 0 && mayLast ? Projection.EVERYTHING : Projection.OUTLINE;
        boolean plain = chunk.completions() == 0 && !chunk.mayOutlastItsTicks();
        records.add(chunk, plain ? List.of() : ChunkDecoder.decode(chunk.bytes(), keys), lifetime, echo);
        if (isState) {
            states.add(new ChunkTable(chunk.bytes()), lifetime, echo);
        }
        return lifetime;
    }

    /** The lifetimes that may have changed since the last call. */
    public List<Lifetime> takeChanged() {
        List<Lifetime> taken = List.copyOf(changed);
        changed.clear();
        return taken;
    }
}
