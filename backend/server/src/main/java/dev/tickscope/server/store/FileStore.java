package dev.tickscope.server.store;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.InvalidInputException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Uploads, and the files that sessions keep. Both point to contents by hash, so neither can change the other. */
@Component
public final class FileStore {
    /** PostgreSQL's index takes about 2,700 bytes. */
    private static final int MAX_FILE_NAME = 600;

    private final JdbcClient jdbc;
    private final Writes writes;
    private final Ownership ownership;
    private final ContentStore contents;

    FileStore(JdbcClient jdbc, Writes writes, Ownership ownership, ContentStore contents) {
        this.ownership = ownership;
        this.contents = contents;
        this.jdbc = jdbc;
        this.writes = writes;
    }

    public Asset upload(String name, byte[] bytes) {
        Labels.checkName("the asset's name", name);
        String sha256 = ContentStore.sha256(bytes);
        writes.commit(() -> {
            List<String> replaced = contents.unname("uploads where name = ?", name);
            contents.add(sha256, bytes);
            jdbc.sql("insert into uploads (name, sha256) values (?, ?)")
                    .params(name, sha256)
                    .update();
            deliver(name);
            contents.dropUnused(replaced);
        });
        return new Asset(name, bytes.length, sha256);
    }

    /** Gives a session its own copy of each upload that its records name: now, or when that is uploaded. */
    public void keepUploads(String sessionId, Collection<String> names) {
        writes.commit(() -> names.stream()
                .filter(name -> name.length() <= Labels.MAX_NAME_LENGTH)
                .forEach(name -> keepUpload(sessionId, name)));
    }

    private void keepUpload(String sessionId, String name) {
        String listed = " where session_id = ? and name = ?";
        jdbc.sql("insert into awaited_files (session_id, name) select id, cast(? as varchar) from sessions"
                        + " where id = ? and not exists (select 1 from awaited_files" + listed + ")"
                        + " and not exists (select 1 from session_files" + listed + ")")
                .params(name, sessionId, sessionId, name, sessionId, name)
                .update();
        deliver(name);
    }

    private void deliver(String name) {
        int delivered = jdbc.sql("insert into session_files (session_id, kind, name, sha256)"
                        + " select a.session_id, 'OUTPUT', a.name, u.sha256"
                        + " from awaited_files a join uploads u on u.name = a.name where a.name = ?")
                .param(name)
                .update();
        if (delivered > 0) {
            jdbc.sql("delete from awaited_files where name = ?").param(name).update();
        }
    }

    /** Sessions that used it keep their copy. */
    public void deleteUpload(String name) {
        writes.commitFromReserve(() -> {
            List<String> deleted = contents.unname("uploads where name = ?", name);
            if (deleted.isEmpty()) {
                throw new NotFoundException("there is no asset '" + name + "'");
            }
            contents.dropUnused(deleted);
        });
    }

    /** For a session whose scenario grows while it is played. */
    public void replaceScenario(String sessionId, byte[] scenario) {
        writes.commit(() -> {
            ownership.require(sessionId);
            List<String> replaced =
                    contents.unname("session_files where session_id = ? and kind = 'SCENARIO'", sessionId);
            attach(sessionId, FileKind.SCENARIO, Map.of("", scenario));
            contents.dropUnused(replaced);
        });
    }

    /** Puts these in the place of the session's files whose names begin with the prefix. */
    public void replaceOutputs(String sessionId, String prefix, Map<String, byte[]> files) {
        writes.commit(() -> {
            List<String> replaced = contents.unname(
                    "session_files where session_id = ? and kind = 'OUTPUT' and position(? in name) = 1",
                    sessionId,
                    prefix);
            attach(sessionId, FileKind.OUTPUT, files);
            contents.dropUnused(replaced);
        });
    }

    public boolean hasUpload(String name) {
        return exists("select 1 from uploads where name = ?", name);
    }

    public List<Asset> uploads() {
        return jdbc.sql("select u.name, c.size, c.sha256 from uploads u join contents c on c.sha256 = u.sha256"
                        + " order by u.name")
                .query((row, n) -> new Asset(row.getString(1), row.getLong(2), row.getString(3)))
                .list();
    }

    public Optional<byte[]> readUpload(String name) {
        return read("uploads f", "f.name = ?", name);
    }

    public Optional<byte[]> read(String sessionId, FileKind kind, String name) {
        return read("session_files f", "f.session_id = ? and f.kind = ? and f.name = ?", sessionId, kind.name(), name);
    }

    public byte[] scenario(String sessionId) {
        return read(sessionId, FileKind.SCENARIO, "")
                .orElseThrow(() -> new NotFoundException("session '" + sessionId + "' has no scenario"));
    }

    /** Changes when a played session's scenario grows. It is empty for a session without one. */
    public String scenarioHash(String sessionId) {
        return jdbc.sql("select sha256 from session_files where session_id = ? and kind = 'SCENARIO'")
                .param(sessionId)
                .query(String.class)
                .optional()
                .orElse("");
    }

    /** All that a recording of the session carries. */
    public List<Attachment> attachments(String sessionId) {
        return jdbc.sql(
                        "select kind, name from session_files where session_id = ? and kind <> 'SNAPSHOT' order by kind desc, name")
                .param(sessionId)
                .query((row, n) -> attachment(sessionId, Attachment.Role.valueOf(row.getString(1)), row.getString(2)))
                .list();
    }

    private Attachment attachment(String sessionId, Attachment.Role role, String name) {
        return new Attachment(
                role,
                name,
                () -> read(sessionId, FileKind.of(role), name).orElseThrow(() -> NotFoundException.session(sessionId)));
    }

    private Optional<byte[]> read(String table, String condition, Object... values) {
        Supplier<Optional<String>> named = () -> jdbc.sql("select f.sha256 from " + table + " where " + condition)
                .params(values)
                .query(String.class)
                .optional();
        // If its content is gone, the name may have been given to another meanwhile.
        return named.get()
                .flatMap(sha256 -> contents.read(sha256).or(() -> named.get().flatMap(contents::read)));
    }

    /** Call it within a commit. */
    public void attach(String sessionId, FileKind kind, Map<String, byte[]> files) {
        files.forEach((name, bytes) -> {
            if (name.length() > MAX_FILE_NAME) {
                throw new InvalidInputException(
                        "a file's name has " + name.length() + " characters; the limit is " + MAX_FILE_NAME);
            }
            String sha256 = ContentStore.sha256(bytes);
            contents.add(sha256, bytes);
            jdbc.sql("insert into session_files (session_id, kind, name, sha256) values (?, ?, ?, ?)")
                    .params(sessionId, kind.name(), name, sha256)
                    .update();
        });
    }

    void detachAll(String sessionId) {
        contents.dropUnused(contents.unname("session_files where session_id = ?", sessionId));
    }

    private boolean exists(String select, String key) {
        return jdbc.sql(select).param(key).query(Integer.class).optional().isPresent();
    }
}
