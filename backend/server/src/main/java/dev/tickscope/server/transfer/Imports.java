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
import dev.tickscope.server.store.Writes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Stores a recording file as a session. One that is refused leaves nothing behind. */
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
    private final Writes writes;

    Imports(
            Simulator simulator,
            Runs runs,
            SessionStore sessions,
            ChunkStore chunks,
            ForeignSessions foreign,
            FileStore files,
            Writes writes) {
        this.writes = writes;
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
            store(id, Source.withAssets(simulator, file.recording()));
            Optional<String> loss = Stream.concat(file.damage().stream(), file.cutOff().stream())
                    .reduce((damage, cut) -> damage + "; " + cut);
            Session.Status status = loss.isPresent() ? Session.Status.INTERRUPTED : Session.Status.COMPLETE;
            sessions.end(id, status, loss.orElse(null));

            return status;
        } catch (IOException | UncheckedIOException e) {
            throw new InvalidInputException(
                    "the file did not arrive whole, or there is no room for it: " + e.getMessage(), e);
        }
    }

    private void store(String id, Recording recording) {
        foreign.create(id, recording.header(), recording.files(), Session.Source.IMPORT);
        storeChunks(id, recording);
        files.keepUploads(id, NamedAssets.in(recording));
    }

    /** Each commit has the ticks and peers so far, so that an import that dies opens like any interrupted session. */
    private void storeChunks(String id, Recording recording) {
        Set<String> peers = new LinkedHashSet<>(sessions.get(id).peers());
        ChunkAppender appender = chunks.appender(id);
        var ticks = new LongSummaryStatistics();
        Runnable commit = () -> writes.commit(() -> {
            if (ticks.getCount() > 0) {
                appender.commit(ticks.getMin(), ticks.getMax());
            }
            sessions.editHeader(id, header -> peers.forEach(header.putArray("peers")::add));
        });
        long waiting = 0;
        for (StoredChunk stored : recording.chunks()) {
            Chunk chunk = checked(stored);
            chunk.series().forEach(series -> peers.add(series.peer()));
            if (peers.size() > ForeignSessions.MAX_PEERS) {
                throw new InvalidInputException(
                        "the recording has more than the limit of " + ForeignSessions.MAX_PEERS + " peers");
            }
            appender.add(chunk);
            ticks.accept(chunk.firstTick());
            ticks.accept(chunk.lastTick());
            waiting += chunk.bytes().length;
            if (waiting >= COMMIT_BYTES) {
                commit.run();
                waiting = 0;
            }
        }
        commit.run();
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
