package dev.tickscope.server.store;

import dev.tickscope.recording.Heap;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The bytes of files, once for each SHA-256, in parts. Both databases copy a large value several times in memory, and
 * H2's blobs cannot be read without a write, and stay in its file long after they have been deleted.
 */
@Component
public final class ContentStore {
    private static final int PART_BYTES = 256 << 10;

    private final JdbcClient jdbc;
    private final Usage usage;

    ContentStore(JdbcClient jdbc, Usage usage) {
        this.jdbc = jdbc;
        this.usage = usage;
    }

    /** Empty when it has been deleted, even halfway through. */
    public Optional<byte[]> read(String sha256) {
        return size(sha256).flatMap(size -> readParts(sha256, size));
    }

    private Optional<Integer> size(String sha256) {
        return jdbc.sql("select size from contents where sha256 = ?")
                .param(sha256)
                .query(Integer.class)
                .optional();
    }

    private Optional<byte[]> readParts(String sha256, int size) {
        Heap.require(size);
        ByteBuffer whole = ByteBuffer.allocate(size);
        while (whole.hasRemaining()) {
            Optional<byte[]> part = jdbc.sql("select bytes from content_parts where sha256 = ? and start = ?")
                    .params(sha256, whole.position())
                    .query((row, n) -> row.getBytes(1))
                    .optional();
            if (part.isEmpty()) {
                return Optional.empty();
            }
            whole.put(part.get());
        }
        return Optional.of(whole.array());
    }

    /** Call it within a commit that also gives it a name. */
    void add(String sha256, byte[] bytes) {
        if (size(sha256).isPresent()) {
            return;
        }
        if (jdbc.sql("delete from dropped_contents where sha256 = ?")
                        .param(sha256)
                        .update()
                > 0) {
            jdbc.sql("delete from content_parts where sha256 = ?").param(sha256).update();
        }
        jdbc.sql("insert into contents (sha256, size) values (?, ?)")
                .params(sha256, bytes.length)
                .update();
        for (int start = 0; start < bytes.length; start += PART_BYTES) {
            jdbc.sql("insert into content_parts (sha256, start, bytes) values (?, ?, ?)")
                    .params(sha256, start, Arrays.copyOfRange(bytes, start, Math.min(bytes.length, start + PART_BYTES)))
                    .update();
        }
        usage.add(bytes.length);
    }

    /**
     * Deletes names, and gives the hashes that they pointed to, for {@link #dropUnused} in the same commit.
     *
     * @param rows a table of names, and a where clause
     */
    List<String> unname(String rows, Object... values) {
        List<String> named = jdbc.sql("select distinct sha256 from " + rows)
                .params(values)
                .query((row, n) -> row.getString(1))
                .list();
        jdbc.sql("delete from " + rows).params(values).update();
        return named;
    }

    /** Drops those of them that have no name left. {@link Dropped} deletes their parts later. */
    void dropUnused(List<String> hashes) {
        for (String sha256 : hashes) {
            if (!isNamed(sha256)) {
                usage.add(-size(sha256).orElseThrow());
                jdbc.sql("delete from contents where sha256 = ?").param(sha256).update();
                jdbc.sql("insert into dropped_contents (sha256) values (?)")
                        .param(sha256)
                        .update();
            }
        }
    }

    private boolean isNamed(String sha256) {
        return jdbc.sql("select exists (select 1 from uploads where sha256 = cast(:hash as char(64)))"
                        + " or exists (select 1 from session_files where sha256 = cast(:hash as char(64)))")
                .param("hash", sha256)
                .query(Boolean.class)
                .single();
    }

    static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
