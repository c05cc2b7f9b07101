package dev.tickscope.server.backup;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.simulator.Origin;
import dev.tickscope.server.store.Asset;
import dev.tickscope.server.store.Session;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Adds a backup's sessions and uploads to the store, and leaves what that has alone. */
final class Restore {
    private static final int MAX_ID_STEM = 190;

    private final BackupFile backup;
    private final Stores stores;
    private final SessionCopier copier;
    private final Map<String, String> idsHere = new HashMap<>();
    private final Restored done =
            new Restored(new ArrayList<>(), new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());

    Restore(BackupFile backup, Stores stores) {
        this.backup = backup;
        this.stores = stores;
        copier = new SessionCopier(backup, stores);
    }

    /** After a failure each session is whole or absent, and another try adds the rest. */
    Restored run() {
        Layout.Manifest manifest = backup.manifest();
        for (int number = 0; number < manifest.sessions(); number++) {
            try {
                restore(number, backup.session(number));
            } catch (JacksonException | DataIntegrityViolationException | IllegalArgumentException e) {
                throw new InvalidInputException(
                        "the backup's " + Layout.session(number) + " has been changed, and is not a session"
                                + " that can be stored; " + done.sessions().size() + " before it were restored",
                        e);
            }
        }
        for (Asset upload : manifest.uploads()) {
            if (!stores.files().hasUpload(upload.name())) {
                stores.files().upload(upload.name(), backup.file(upload.sha256()));
                done.uploads().add(upload.name());
            }
        }
        return done;
    }

    private void restore(int number, Layout.SessionEntry entry) {
        String own = entry.session().path("id").stringValue();
        Instant createdAt =
                Instant.EPOCH.plus(entry.session().path("created_at").longValue(), ChronoUnit.MICROS);
        // A session is known by the moment of its creation, and by its id, to which a restore may have added.
        for (Session there : stores.sessions().createdAt(createdAt)) {
            if (own.equals(there.id()) || there.id().startsWith(stem(own)) || own.startsWith(stem(there.id()))) {
                requireWhole(there);
                done.alreadyThere().add(there.id());
                idsHere.put(own, there.id());
                return;
            }
        }
        String id = freeId(own);
        followParents(entry.session());
        copier.copy(number, entry, id);
        done.sessions().add(id);
        idsHere.put(own, id);
        if (!id.equals(own)) {
            done.renamed().put(own, id);
        }
    }

    private String freeId(String own) {
        String id = own;
        for (int suffix = 2; stores.sessions().exists(id); suffix++) {
            Session there = stores.sessions().get(id);
            if (stores.examples().isUntouched(there)) {
                stores.sessions().deleteIf(id, () -> stores.examples().isUntouched(there));
            } else {
                id = stem(own) + suffix;
            }
        }
        return id;
    }

    private static String stem(String id) {
        return id.substring(0, Math.min(id.length(), MAX_ID_STEM)) + "-";
    }

    /** A backup lists parents before their forks. */
    private void followParents(ObjectNode row) {
        JsonNode header = RecordJson.MAPPER.readTree(row.path("header").stringValue());
        for (JsonNode fork : header.path(Origin.KEY).path("forks")) {
            String parent = idsHere.get(fork.path("parent").asString(""));
            if (parent != null && fork instanceof ObjectNode changes) {
                changes.put("parent", parent);
                row.put("header", RecordJson.MAPPER.writeValueAsString(header));
            }
        }
    }

    private static void requireWhole(Session there) {
        if (there.source() == Session.Source.RESTORE) {
            throw new ResponseStatusException(
                    HttpStatus.CONFLICT,
                    "another restore is adding session '" + there.id() + "'; try again when that has ended");
        }
    }
}
