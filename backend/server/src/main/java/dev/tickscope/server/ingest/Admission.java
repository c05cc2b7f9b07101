package dev.tickscope.server.ingest;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.MissingTicks;
import dev.tickscope.recording.PeerOffsets;
import dev.tickscope.server.store.Session;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import tools.jackson.databind.node.ObjectNode;

/** Decides whether a header may write to its session, and makes that session live. */
final class Admission {
    private Admission() {}

    /**
     * Creates, joins or resumes, in one transaction.
     *
     * @param remembered whether the caller holds the session in memory, so that nobody else may have written to it since
     * @param accepted runs before the commit, from when the caller must end the session if anything fails
     * @return the writer as far as it is stored
     * @throws InvalidInputException saying why not
     * @throws ElsewhereException when it may do so only on another instance
     */
    static Writer admit(Greeting greeting, boolean remembered, Stores stores, Runnable accepted) {
        String id = greeting.session();
        var admitted = new AtomicReference<Writer>();
        stores.writes().commit(() -> {
            if (remembered) {
                stores.ownership().require(id);
            }
            Optional<Writer> known = stores.writers().find(id, greeting.writer());
            Writer writer = known.orElseGet(() -> new Writer(greeting.writer()));
            boolean exists = stores.sessions().exists(id);
            if (exists) {
                if (!remembered) {
                    requireUndamaged(stores.sessions().get(id));
                }
                join(greeting, known.isPresent() && !writer.finished, stores);
            } else {
                stores.foreign().create(id, greeting.header(), List.of(), Session.Source.INGEST);
            }
            if (greeting.peer() != null) {
                writer.peer = greeting.peer();
            }
            writer.finished = false;
            stores.writers().save(id, writer);
            admitted.set(writer);
            accepted.run();
            if (exists) {
                stores.endings().reopen(id);
            }
        });
        return Objects.requireNonNull(admitted.get());
    }

    /** New records may end or complete any earlier one, so all must be known. */
    static void requireUndamaged(Session session) {
        if (!session.missingTicks().isEmpty()) {
            throw new InvalidInputException("session '" + session.id() + "' is damaged at ticks "
                    + MissingTicks.describe(session.missingTicks())
                    + ", so no game can write to it; choose another id");
        }
    }

    /** @param wasCutOff whether the writer lost a connection, so that it may have more to say although the rest are done */
    private static void join(Greeting greeting, boolean wasCutOff, Stores stores) {
        String id = greeting.session();
        Session session = stores.sessions().get(id);
        if (!stores.writers().hasAny(id) || session.source() == Session.Source.IMPORT) {
            throw new InvalidInputException(
                    "session '" + id + "' was " + (session.simulated() ? "simulated" : "imported")
                            + ", so no game can write to it; choose another id");
        }
        if (session.status() == Session.Status.COMPLETE && !wasCutOff) {
            throw new InvalidInputException(
                    "session '" + id + "' is complete, as its last writer has closed it; choose another id");
        }
        greeting.requireFits(session);
        // A lone writer takes its session along, as its old connection may be dead without that instance knowing.
        if (stores.ownership().isLiveElsewhere(id) && stores.writers().hasOthersOpen(id, greeting.writer())) {
            throw new ElsewhereException(id);
        }
        stores.sessions().editHeader(id, header -> addNews(header, greeting.header()));
    }

    /** The first header to give a key decides it. Labels are the first writer's, and then the user's. */
    private static void addNews(ObjectNode header, ObjectNode later) {
        later.deepCopy()
                .without(List.of("name", "description", "tags", "notes"))
                .forEachEntry(header::putIfAbsent);
        later.path(PeerOffsets.KEY)
                .forEachEntry((peer, ticks) ->
                        header.withObjectProperty(PeerOffsets.KEY).putIfAbsent(peer, ticks));
    }
}
