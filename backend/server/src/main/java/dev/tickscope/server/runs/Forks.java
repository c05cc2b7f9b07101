package dev.tickscope.server.runs;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Fork;
import dev.tickscope.recording.simulator.Origin;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.recording.verify.Verification;
import dev.tickscope.server.store.ChunkAppender;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Inheritance;
import dev.tickscope.server.store.Labels;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.SnapshotStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.databind.node.ObjectNode;

/** Starts a session that shares another's past, and goes on from there with changes. */
@Component
final class Forks {
    private final Runs runs;
    private final Sources sources;
    private final SessionStore sessions;
    private final ChunkStore chunks;
    private final SnapshotStore snapshots;
    private final FileStore files;

    Forks(
            Runs runs,
            Sources sources,
            SessionStore sessions,
            ChunkStore chunks,
            SnapshotStore snapshots,
            FileStore files) {
        this.runs = runs;
        this.sources = sources;
        this.sessions = sessions;
        this.chunks = chunks;
        this.snapshots = snapshots;
        this.files = files;
    }

    /** Like {@link Runs#start}. */
    CompletableFuture<Session.Status> start(RunRequest request, Session parent, Fork fork) {
        return runs.host(request.id(), stop -> {
            Source parentSource = sources.of(parent.id(), "forked");
            Recording recording = sessions.recording(parent.id());
            Origin origin = Origin.in(recording.header()).orElseThrow();
            requireTick(parent, origin, fork.tick());
            Source source = parentSource.fork(fork, files::readUpload);
            requireSameRules(parent, recording, parentSource);
            // Records that have their completions folded in know too much to be shared.
            var inherited = Inheritance.upTo(origin.merged() ? 0 : fork.tick(), parent.id(), chunks.all(parent.id()));
            Snapshot from = snapshots
                    .latest(parent.id(), inherited.tick() - source.simulation().leadIn())
                    .orElse(null);
            ChunkAppender appender = chunks.appender(request.id());
            ObjectNode header = named(source.header(), parent, fork);
            appender.inherit(inherited, () -> runs.createOwn(request, source, header));
            return runs.run(request, source, new Run.Start(inherited.tick(), from), appender, stop);
        });
    }

    /** The tick after the last is allowed, so that a run can be lengthened. */
    private static void requireTick(Session parent, Origin origin, int tick) {
        if (tick < 0 || tick > origin.ticks()) {
            throw new InvalidInputException("tick " + tick + " is out of range: session '" + parent.id() + "' has "
                    + (origin.ticks() == 0 ? "no whole tick" : "ticks 0 to " + (origin.ticks() - 1)));
        }
    }

    /** A session that this build did not simulate is simulated again, once. That also gives it snapshots. */
    private void requireSameRules(Session parent, Recording recording, Source source) {
        String version = source.rules().version();
        if (snapshots.madeBy(parent.id(), version)) {
            return;
        }
        if (parent.status() == Session.Status.LIVE) {
            throw refusal(parent, "it is still being recorded; fork it once it has ended");
        }
        List<Snapshot> saved = new ArrayList<>();
        Verification verification;
        try {
            verification = Verification.of(recording, source, saved::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (verification.first() != null) {
            String why =
                    Objects.requireNonNullElse(verification.otherRules(), "its scenario does not give its records");
            throw refusal(
                    parent,
                    why + ". What no longer matches, first: "
                            + verification.difference().orElseThrow());
        }
        snapshots.replace(parent.id(), version, saved);
    }

    private static ResponseStatusException refusal(Session parent, String why) {
        return new ResponseStatusException(
                HttpStatus.CONFLICT, "session '" + parent.id() + "' cannot be forked: " + why);
    }

    private static ObjectNode named(ObjectNode header, Session parent, Fork fork) {
        if (!fork.set().has("name")) {
            String name = parent.name().replaceFirst(", forked at \\d+$", "");
            String suffix = ", forked at " + fork.tick();
            header.put(
                    "name",
                    name.substring(0, Math.min(name.length(), Labels.MAX_NAME_LENGTH - suffix.length())) + suffix);
        }
        return header;
    }
}
