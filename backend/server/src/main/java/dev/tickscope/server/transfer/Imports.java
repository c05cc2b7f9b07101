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
import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.http.Upload;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.store.ChunkAppender;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Endings;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Stores a recording file as a session. One that is refused leaves nothing behind. */
@Component
final class Imports {
    /** Each commit adds pages to the database file, and what waits for one is in memory. */
    private static final int COMMIT_BYTES = 4 << 20;
    /** For a file whose chunks overlap without a break. */
    private static final int MOST_WAITING_BYTES = 2 * COMMIT_BYTES;

    private final Simulator simulator;
    private final Runs runs;
    private final SessionStore sessions;
    private final ChunkStore chunks;
    private final ForeignSessions foreign;
    private final FileStore files;
    private final Writes writes;
    private final Endings endings;

    Imports(
            Simulator simulator,
            Runs runs,
            SessionStore sessions,
            ChunkStore chunks,
            ForeignSessions foreign,
            FileStore files,
            Writes writes,
            Endings endings) {
        this.endings = endings;
        this.writes = writes;
        this.simulator = simulator;
        this.runs = runs;
        this.sessions = sessions;
        this.chunks = chunks;
        this.foreign = foreign;
        this.files = files;
    }

    /** Gives the session's id. It takes a place among the runs, which bounds how many imports there are at once. */
    String take(RecordingFormat format, Upload body, @Nullable String name, CsvOptions options) {
        String id = Runs.newId();
        runs.host(id, stop -> {
                    BooleanSupplier stopped = () -> stop.getCount() == 0;
                    body.abandonWhen(stopped);
                    // After a failure, the host ends the session, which deletes it.
                    try (var file = RecordingFile.read(format, body, options)) {
                        if (name != null) {
                            file.recording().header().put("name", name);
                        }
                        Session.Status status = store(id, file, stopped);
                        return () -> status;
                    } catch (IOException | UncheckedIOException e) {
                        throw Bodies.noRoom("the file", e);
                    }
                })
                .join();
        return id;
    }

    private Session.Status store(String id, RecordingFile file, BooleanSupplier stopped) {
        Recording recording = Source.withAssets(simulator, file.recording());
        foreign.create(id, recording.header(), recording.files(), Session.Source.IMPORT);
        if (!storeChunks(id, recording, stopped)) {
            endings.end(id, Session.Status.INTERRUPTED, null);
            return Session.Status.INTERRUPTED;
        }
        files.keepUploads(id, NamedAssets.in(recording));
        Optional<String> loss = Stream.concat(file.damage().stream(), file.cutOff().stream())
                .reduce((damage, cut) -> damage + "; " + cut);
        Session.Status status = loss.isPresent() ? Session.Status.INTERRUPTED : Session.Status.COMPLETE;
        sessions.end(id, status, loss.orElse(null));
        return status;
    }

    /**
     * Each commit has the whole ticks and the peers so far, so that an import that dies opens like any interrupted
     * session. Returns false when it was stopped before the end.
     */
    private boolean storeChunks(String id, Recording recording, BooleanSupplier stopped) {
        Set<String> peers = new LinkedHashSet<>(sessions.get(id).peers());
        ChunkAppender appender = chunks.appender(id);
        var ticks = new LongSummaryStatistics();
        LongConsumer commitUpTo = lastTick -> writes.commit(() -> {
            if (ticks.getCount() > 0) {
                appender.commit(ticks.getMin(), lastTick);
            }
            sessions.editHeader(id, header -> peers.forEach(header.putArray("peers")::add));
        });
        long[] wholeBefore = recording.wholeBefore();
        long waiting = 0;
        for (int index = 0; index < wholeBefore.length; index++) {
            boolean betweenTicks = wholeBefore[index] > ticks.getMax();
            if (waiting >= (betweenTicks ? COMMIT_BYTES : MOST_WAITING_BYTES)) {
                commitUpTo.accept(betweenTicks ? ticks.getMax() : Math.max(ticks.getMin(), wholeBefore[index] - 1));
                waiting = 0;
                if (stopped.getAsBoolean()) {
                    return false;
                }
            }
            Chunk chunk = checked(recording.chunks().get(index));
            chunk.series().forEach(series -> peers.add(series.peer()));
            if (peers.size() > ForeignSessions.MAX_PEERS) {
                throw new InvalidInputException(
                        "the recording has more than the limit of " + ForeignSessions.MAX_PEERS + " peers");
            }
            appender.add(chunk);
            ticks.accept(chunk.firstTick());
            ticks.accept(chunk.lastTick());
            waiting += chunk.bytes().length;
        }
        commitUpTo.accept(ticks.getMax());
        return true;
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
