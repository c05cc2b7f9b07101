package dev.tickscope.server.backup;

import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.ContentStore;
import dev.tickscope.server.store.FileKind;
import dev.tickscope.server.store.FileStore;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.Assert;
import tools.jackson.databind.node.ObjectNode;

/** Writes one backup. Its caller holds a snapshot of the database open on this thread. */
final class BackupWriter {
    private static final int PAGE_CHUNKS = 500;

    private final JdbcClient jdbc;
    private final ChunkStore chunks;
    private final FileStore files;
    private final ContentStore contents;
    private final Tables tables;
    private final ZipOutputStream zip;
    private final Set<Long> shared;

    BackupWriter(Stores stores, OutputStream out) {
        jdbc = stores.jdbc();
        chunks = stores.chunks();
        files = stores.files();
        contents = stores.contents();
        tables = Tables.in(jdbc);
        zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16));
        zip.setLevel(Deflater.BEST_SPEED);
        shared = jdbc.sql("select chunk_id from session_chunks group by chunk_id having count(*) > 1")
                .query((row, n) -> row.getLong(1))
                .set();
    }

    /** After a failure the file lacks its end, without which it does not open. */
    void write() throws IOException {
        // An unfinished import or restore is nobody's yet.
        List<String> ids =
                strings("select id from sessions where status <> 'LIVE' or source not in ('IMPORT', 'RESTORE')"
                        + " order by created_at, id");
        putJson(Layout.MANIFEST, new Layout.Manifest(Layout.FORMAT, ids.size(), files.uploads()));
        for (String sha256 :
                strings("select sha256 from uploads union select sha256 from session_files where kind <> 'SNAPSHOT'")) {
            put(Layout.file(sha256), contents.read(sha256).orElseThrow());
        }
        for (long id : shared) {
            put(Layout.sharedChunk(id), chunks.bytes(id));
        }
        for (int number = 0; number < ids.size(); number++) {
            putJson(Layout.session(number), entryOf(ids.get(number)));
            putChunks(number, ids.get(number));
        }
        zip.close();
    }

    private Layout.SessionEntry entryOf(String id) {
        List<Layout.KeptFile> kept = jdbc.sql(
                        "select kind, name, sha256 from session_files where session_id = ? and kind <> 'SNAPSHOT'")
                .param(id)
                .query((row, n) ->
                        new Layout.KeptFile(FileKind.valueOf(row.getString(1)), row.getString(2), row.getString(3)))
                .list();
        Map<String, List<ObjectNode>> rows = new TreeMap<>();
        tables.ofSession().forEach((name, table) -> rows.put(name, table.select("session_id = ? order by 1", id)));
        return new Layout.SessionEntry(tables.sessions().select("id = ?", id).get(0), kept, rows);
    }

    private void putChunks(int number, String sessionId) throws IOException {
        zip.putNextEntry(new ZipEntry(Layout.chunksOf(number)));
        var out = new DataOutputStream(new BufferedOutputStream(zip));
        long last = Long.MIN_VALUE;
        List<ObjectNode> page;
        do {
            page = tables.index()
                    .select(
                            "session_id = ? and chunk_id > ? order by session_id, chunk_id fetch first " + PAGE_CHUNKS
                                    + " rows only",
                            sessionId,
                            last);
            for (ObjectNode row : page) {
                last = row.path("chunk_id").longValue();
                putFrame(out, Layout.JSON.writeValueAsBytes(row.without("session_id")));
                if (shared.contains(last)) {
                    out.writeInt(Layout.SHARED);
                } else {
                    putFrame(out, chunks.bytes(last));
                }
            }
        } while (page.size() == PAGE_CHUNKS);
        out.flush();
    }

    private static void putFrame(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private void putJson(String name, Object value) throws IOException {
        put(name, Layout.JSON.writeValueAsBytes(value));
    }

    private void put(String name, byte[] bytes) throws IOException {
        Assert.state(bytes.length <= Layout.MAX_PART_BYTES, () -> name + " is larger than a restore would take");
        zip.putNextEntry(new ZipEntry(name));
        zip.write(bytes);
    }

    private List<String> strings(String select) {
        return jdbc.sql(select).query((row, n) -> row.getString(1)).list();
    }
}
