package dev.tickscope.server.ingest;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.PeerOffsets;
import dev.tickscope.server.store.Session;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Decides whether a header may write to its session, and makes that session live. */
final class Admission {
    private Admission() {}

    /**
     * Creates, joins or resumes, in one transaction.
     *
     * @return the writer as far as it is stored
     * @throws InvalidInputException saying why not
     */
    static Writer admit(Greeting greeting, Stores stores) {
        String id = greeting.session();
        Optional<Writer> known = stores.writers().find(id, greeting.writer());
        Writer writer = known.orElseGet(() -> new Writer(greeting.writer()));
        stores.writes().commit(() -> {
            if (stores.sessions().exists(id)) {
                join(greeting, known.isPresent() && !writer.finished, stores);
            } else {
                stores.foreign().create(id, greeting.header(), List.of(), Session.Source.INGEST);
            }
            if (greeting.peer() != null) {
                writer.peer = greeting.peer();
            }
            writer.finished = false;
            stores.writers().save(id, writer);
        });
        return writer;
    }

    /** @param wasCutOff whether the writer lost a connection, so that it may have more to say although the rest are done */
    private static void join(Greeting greeting, boolean wasCutOff, Stores stores) {
        String id = greeting.session();
        Session session = stores.sessions().get(id);
        if (!stores.writers().hasAny(id)) {
            throw new InvalidInputException(
                    "session '" + id + "' was " + (session.simulated() ? "simulated" : "imported")
                            + ", so no game can write to it; choose another id");
        }
        if (session.status() == Session.Status.COMPLETE && !wasCutOff) {
            throw new InvalidInputException(
                    "session '" + id + "' is complete, as its last writer has closed it; choose another id");
        }
        greeting.requireFits(session);
        stores.sessions().editHeader(id, header -> addNews(header, greeting.header()));
        stores.sessions().end(id, Session.Status.LIVE, null);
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
