package dev.tickscope.server.backup;

import dev.tickscope.server.store.FileKind;
import dev.tickscope.server.store.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.util.Assert;
import tools.jackson.databind.node.ObjectNode;

/** Copies sessions from one backup. Until its last commit each is a live restore, which a failure or a crash deletes. */
final class SessionCopier {
    private static final int COMMIT_BYTES = 4 << 20;
    private static final int COMMIT_CHUNKS = 500;
    private static final Pattern ID = Pattern.compile("[\\w-]{1,200}");

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Waiting(ObjectNode indexRow, byte[] bytes, boolean shared) {}

    private final BackupFile backup;
    private final Stores stores;
    private final Tables tables;
    /** The id here of each shared chunk that has been copied, by its id in the backup. */
    private final Map<Long, Long> copied = new HashMap<>();

    private final List<Waiting> waiting = new ArrayList<>();
    private long waitingBytes;
    private long lastChunk;

    SessionCopier(BackupFile backup, Stores stores) {
        this.backup = backup;
        this.stores = stores;
        tables = Tables.in(stores.jdbc());
    }

    void copy(int number, Layout.SessionEntry entry, String id) {
        stores.writes().commit(id, () -> begin(id, entry.session()));
        try {
            for (Layout.KeptFile file : entry.files()) {
                copyFile(id, file);
            }
            lastChunk = Long.MIN_VALUE;
            backup.readChunks(number, (row, bytes, shared) -> add(id, new Waiting(row, bytes, shared)));
            commitChunks(id);
            stores.writes().commit(id, () -> finish(id, entry));
        } catch (RuntimeException | Error e) {
            stores.endings().end(id, Session.Status.FAILED, null);
            throw e;
        }
    }

    private void begin(String id, ObjectNode row) {
        Assert.isTrue(ID.matcher(id).matches(), "an id is part of a route");
        tables.sessions()
                .insert(row.deepCopy().put("id", id).put("status", "LIVE").put("source", "RESTORE"));
        stores.ownership().take(id);
        // A row that cannot be read would break the list of sessions for everybody.
        stores.sessions().get(id);
        stores.examples().markRecorded(id);
    }

    private void copyFile(String id, Layout.KeptFile file) {
        Assert.isTrue(file.kind() != FileKind.SNAPSHOT, "no snapshot is taken in");
        Map<String, byte[]> content = Map.of(file.name(), backup.file(file.sha256()));
        stores.writes().commit(() -> {
            stores.ownership().require(id);
            stores.files().attach(id, file.kind(), content);
        });
    }

    private void add(String id, Waiting chunk) {
        waiting.add(chunk);
        waitingBytes += chunk.bytes().length;
        if (waitingBytes >= COMMIT_BYTES || waiting.size() >= COMMIT_CHUNKS) {
            commitChunks(id);
        }
    }

    private void commitChunks(String id) {
        stores.writes().commit(() -> {
            stores.ownership().require(id);
            for (Waiting chunk : waiting) {
                lastChunk = place(chunk);
                tables.index().insert(chunk.indexRow().put("session_id", id).put("chunk_id", lastChunk));
            }
        });
        waiting.clear();
        waitingBytes = 0;
    }

    /** Forks share their chunks again, as long as a session's ids still rise in its chunks' order. */
    private long place(Waiting chunk) {
        long idInBackup = chunk.indexRow().path("chunk_id").longValue();
        Long known = copied.get(idInBackup);
        if (known != null && known > lastChunk && stores.chunks().isListed(known)) {
            return known;
        }
        long id = stores.chunks().insert(chunk.bytes());
        if (chunk.shared()) {
            copied.put(idInBackup, id);
        }
        return id;
    }

    private void finish(String id, Layout.SessionEntry entry) {
        ObjectNode row = entry.session();
        var status = Session.Status.valueOf(row.path("status").stringValue());
        if (status == Session.Status.LIVE) {
            stores.sessions().end(id, Session.Status.INTERRUPTED, "it was live when the backup was made");
        } else {
            stores.sessions().end(id, status, row.path("failure").stringValue(null));
        }
        stores.jdbc()
                .sql("update sessions set source = ? where id = ?")
                .params(Session.Source.valueOf(row.path("source").stringValue()).name(), id)
                .update();
        tables.ofSession()
                .forEach((name, table) -> entry.rows()
                        .getOrDefault(name, List.of())
                        .forEach(own -> table.insert(own.put("session_id", id))));
    }
}
