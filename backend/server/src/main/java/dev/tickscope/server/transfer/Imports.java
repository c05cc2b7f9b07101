package dev.tickscope.server.transfer;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.DamagedChunkException;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.csv.CsvOptions;
import dev.tickscope.recording.files.NamedAssets;
import dev.tickscope.recording.files.RecordingFile;
import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.store.ChunkAppender;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Stores a recording file as a session: all of it, or nothing. */
@Component
final class Imports {
    /** Each commit adds pages to the database file, and what waits for one is in memory. */
    private static final int COMMIT_BYTES = 4 << 20;

    private final Simulator simulator;
    private final Runs runs;
    private final SessionStore sessions;
    private final ChunkStore chunks;
    private final ForeignSessions foreign;
    private final FileStore files;

    Imports(
            Simulator simulator,
            Runs runs,
            SessionStore sessions,
            ChunkStore chunks,
            ForeignSessions foreign,
            FileStore files) {
        this.simulator = simulator;
        this.runs = runs;
        this.sessions = sessions;
        this.chunks = chunks;
        this.foreign = foreign;
        this.files = files;
    }

    /** Gives the session's id. It takes a place among the runs, which bounds how many imports there are at once. */
    String take(RecordingFormat format, InputStream body, @Nullable String name, CsvOptions options) {
        String id = Runs.newId();
        runs.host(id, stop -> {
                    Session.Status status = read(id, format, body, name, options);
                    return () -> status;
                })
                .join();
        return id;
    }

    /** After a failure, {@link Runs#host} ends the session, which deletes it. */
    private Session.Status read(
            String id, RecordingFormat format, InputStream body, @Nullable String name, CsvOptions options) {

        try (var file = RecordingFile.read(format, body, options)) {
            if (name != null) {
                file.recording().header().put("name", name);
            }
            store(id, Source.withAssets(simulator, file.undamaged()));
            Session.Status status = file.cutOff().isPresent() ? Session.Status.INTERRUPTED : Session.Status.COMPLETE;
            sessions.end(id, status, file.cutOff().orElse(null));

            return status;
        } catch (IOException | UncheckedIOException e) {
            throw new InvalidInputException(
                    "the file did not arrive whole, or there is no room for it: " + e.getMessage(), e);
        }
    }

    private void store(String id, Recording recording) {
        foreign.create(id, recording.header(), recording.files(), Session.Source.IMPORT);
        Set<String> peers = new LinkedHashSet<>(sessions.get(id).peers());
        storeChunks(id, recording, peers);
        sessions.editHeader(id, header -> peers.forEach(header.putArray("peers")::add));
        files.keepUploads(id, NamedAssets.in(recording));
    }

    private void storeChunks(String id, Recording recording, Set<String> peers) {
        ChunkAppender appender = chunks.appender(id);
        long first = recording.firstTick().orElse(0);
        long last = recording.lastTick().orElse(0);
        long waiting = 0;
        for (StoredChunk stored : recording.chunks()) {
            Chunk chunk = checked(stored);
            chunk.series().forEach(series -> peers.add(series.peer()));
            if (peers.size() > ForeignSessions.MAX_PEERS) {
                throw new InvalidInputException(
                        "the recording has more than the limit of " + ForeignSessions.MAX_PEERS + " peers");
            }
            appender.add(chunk);
            waiting += chunk.bytes().length;
            if (waiting >= COMMIT_BYTES) {
                appender.commit(first, last);
                waiting = 0;
            }
        }
        if (waiting > 0) {
            appender.commit(first, last);
        }
    }

    private static Chunk checked(StoredChunk stored) {
        try {
            return Chunk.read(stored);
        } catch (DamagedChunkException e) {
            throw new InvalidInputException(
                    "the file is damaged at ticks " + stored.firstTick() + " to " + stored.lastTick() + ": "
                            + e.getMessage(),
                    e);
        }
    }
}
