package dev.tickscope.server.lifetimes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How long one chunk is needed, as far as the chunks after it have shown. */
public final class Lifetime {
    private final List<Lifetime> sources;
    private final List<Lifetime> echoes = new ArrayList<>();
    private final Set<Lifetime> changed;
    private long lastCovered;
    /** Dropped when it empties, since a long session has tens of thousands of these. */
    private @Nullable Set<Object> open;

    /**
     * @param sources for an echo, the chunks that it must accompany
     * @param changed where to note that this lifetime may have changed
     */
    Lifetime(long lastTick, Collection<Lifetime> sources, Set<Lifetime> changed) {
        this.lastCovered = lastTick;
        this.sources = List.copyOf(sources);
        this.changed = changed;
        sources.forEach(source -> source.echoes.add(this));
    }

    /** The last tick that cannot be shown without the chunk; {@code Long.MAX_VALUE} while something in it is open. */
    public long neededUntil() {
        long until = open == null ? lastCovered : Long.MAX_VALUE;
        for (Lifetime source : sources) {
            until = Math.max(until, source.neededUntil());
        }
        return until;
    }

    /** Notes that something in the chunk lasts until a tick, or is open when that is {@code Long.MAX_VALUE}. */
    void cover(Object what, long until) {
        if (until == Long.MAX_VALUE) {
            open = open == null ? new HashSet<>() : open;
            open.add(what);
        } else {
            if (open != null && open.remove(what) && open.isEmpty()) {
                open = null;
            }
            lastCovered = Math.max(lastCovered, until);
        }
        if (changed.add(this)) {
            changed.addAll(echoes);
        }
    }
}
