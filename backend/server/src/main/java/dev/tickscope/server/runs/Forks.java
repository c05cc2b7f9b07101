package dev.tickscope.server.runs;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.MissingTicks;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.databind.JsonNode;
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
            requireTick(parent, parentSource.ticksOf(origin), fork.tick());
            requireWholePast(parent, fork.tick());
            requireNoNewerUpload(parentSource, fork);
            Source source = parentSource.fork(fork, files::readUpload);
            requireSameRules(parent, recording, parentSource, stop);
            // Records that have their completions folded in know too much to be shared.
            var inherited = Inheritance.upTo(origin.merged() ? 0 : fork.tick(), parent.id(), chunks.all(parent.id()));
            Snapshot from = snapshots.latest(parent.id(), inherited.tick()).orElse(null);
            ChunkAppender appender = chunks.appender(request.id());
            ObjectNode header = named(source.header(), parent, fork);
            appender.inherit(inherited, () -> runs.createOwn(request, source, header));
            // Its own list of the shared chunks has no later completion, and outlives the parent.
            var start = new Run.Start(inherited.tick(), from, sessions.recording(request.id())::find);
            return runs.run(request, source, start, appender, stop);
        });
    }

    /** The tick after the last is allowed, so that a run can be lengthened. */
    private static void requireTick(Session parent, int ticks, int tick) {
        if (tick < 0 || tick > ticks || ticks == 0) {
            throw new InvalidInputException("tick " + tick + " is out of range: session '" + parent.id() + "' has "
                    + (ticks == 0 ? "no whole tick" : "ticks 0 to " + (ticks - 1)));
        }
    }

    private static void requireWholePast(Session parent, int tick) {
        if (parent.missingTicks().stream().anyMatch(missing -> missing.firstTick() < tick)) {
            throw refusal(
                    parent,
                    "it is damaged at ticks " + MissingTicks.describe(parent.missingTicks())
                            + ". Run its scenario again, and fork that");
        }
    }

    /** A session has one file of each name, so the fork would get the old one and seem to change nothing. */
    private void requireNoNewerUpload(Source parent, Fork fork) {
        for (JsonNode file : fork.level().findValues("file")) {
            String name = file.stringValue("");
            byte[] kept = parent.inputs().get(name);
            if (kept != null && !Arrays.equals(kept, files.readUpload(name).orElse(kept))) {
                throw new InvalidInputException("the upload '" + name + "' is not the file of that name that the"
                        + " session was run with; upload the one that you mean under a new name");
            }
        }
    }

    /** A session that no {@link Run} of this build made is simulated again, once. That also gives it snapshots. */
    private void requireSameRules(Session parent, Recording recording, Source source, CountDownLatch stop) {
        String version = source.rules().version();
        if (snapshots.madeBy(parent.id(), version)) {
            return;
        }
        List<Snapshot> saved = new ArrayList<>();
        Verification verification = Verification.of(recording, source, snapshot -> {
            if (stop.getCount() == 0) {
                throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "the service is stopping");
            }
            saved.add(snapshot);
        });
        boolean live = parent.status() == Session.Status.LIVE;
        if (verification.first() != null) {
            throw refusal(parent, live ? "it is still being stored; fork it once it has ended" : why(verification));
        }
        // What a paused game has yet to record is not verified.
        snapshots.replace(parent.id(), live ? null : version, saved);
    }

    private static String why(Verification failed) {
        return Objects.requireNonNullElse(failed.otherRules(), "its scenario does not give its records")
                + ". What no longer matches, first: " + failed.difference().orElseThrow()
                + ". Run its scenario again, and fork that";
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
