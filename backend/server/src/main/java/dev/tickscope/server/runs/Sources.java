package dev.tickscope.server.runs;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.SessionStore;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Loads what sessions were simulated from, and keeps the latest few while there is room, since a level loads slowly. */
@Component
public final class Sources {
    private static final int KEPT = 4;

    private record Key(String sessionId, String scenarioHash) {}

    private final Simulator simulator;
    private final SessionStore sessions;
    private final FileStore files;
    private final Map<Key, SoftReference<Source>> recent = new LinkedHashMap<>();

    Sources(Simulator simulator, SessionStore sessions, FileStore files) {
        this.simulator = simulator;
        this.sessions = sessions;
        this.files = files;
    }

    /**
     * @param purpose what it is wanted for, such as "forked"
     * @throws InvalidInputException when Tickscope did not simulate it, or its scenario no longer loads
     */
    public Source of(String sessionId, String purpose) {
        Source source = take(key(sessionId));
        try {
            return keep(sessionId, source == null ? Source.of(simulator, sessions.recording(sessionId)) : source);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(
                    "session '" + sessionId + "' cannot be " + purpose + ": " + e.getMessage(), e);
        }
    }

    Source keep(String sessionId, Source source) {
        put(key(sessionId), source);
        return source;
    }

    private Key key(String sessionId) {
        return new Key(sessionId, files.scenarioHash(sessionId));
    }

    private synchronized @Nullable Source take(Key key) {
        SoftReference<Source> kept = recent.get(key);
        return kept == null ? null : kept.get();
    }

    private synchronized void put(Key key, Source source) {
        recent.remove(key);
        recent.put(key, new SoftReference<>(source));
        if (recent.size() > KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
    }
}
