package dev.tickscope.server.runs;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.server.store.FileKind;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.ForkChanges;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import java.util.List;
import org.springframework.stereotype.Component;

/** Gives the scenario that a session is a playing of, so that it can be played another way. */
@Component
public final class StoredScenarios {
    /** Is no value to compare: it only carries what loading takes. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Stored(byte[] text, List<String> overrides, AssetSource assets) {}

    private final SessionStore sessions;
    private final FileStore files;

    StoredScenarios(SessionStore sessions, FileStore files) {
        this.sessions = sessions;
        this.files = files;
    }

    /** @throws InvalidInputException when no scenario tells the session's whole story */
    public Stored of(String id) {
        Session session = sessions.get(id);
        byte[] text = files.read(id, FileKind.SCENARIO, "")
                .orElseThrow(() -> new InvalidInputException(
                        "Tickscope did not simulate session '" + id + "', so there is no scenario to run"));
        if (session.forks().stream().anyMatch(ForkChanges::changesAnything)) {
            throw new InvalidInputException("session '" + id + "' is a fork, and no one scenario has its changes from a"
                    + " tick on; run its scenario with them from the start, and use that session");
        }
        return new Stored(
                text,
                session.overrides(),
                name -> files.read(id, FileKind.INPUT, name).or(() -> files.readUpload(name)));
    }
}
