package dev.tickscope.server.backup;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a backup. Each entry is checked against its checksum as it is read, and all of them when it is opened. */
final class BackupFile implements AutoCloseable {
    interface ChunkReader {
        /** @param shared whether other sessions list it too, under the same {@code chunk_id} */
        void accept(ObjectNode indexRow, byte[] bytes, boolean shared);
    }

    private interface Reading<T> {
        T from(DataInputStream entry) throws IOException;
    }

    private final ZipFile zip;

    /** @throws InvalidInputException when it is not a whole backup that this version can read */
    BackupFile(Path file) throws IOException {
        try {
            zip = new ZipFile(file.toFile());
        } catch (ZipException | EOFException e) {
            throw new InvalidInputException("this is not a backup, or it has been cut off: " + e.getMessage(), e);
        }
        try {
            checkAll();
        } catch (RuntimeException e) {
            zip.close();
            throw e;
        }
    }

    private void checkAll() {
        if (zip.getEntry(Layout.MANIFEST) == null) {
            throw new InvalidInputException("this is not a backup: it has no " + Layout.MANIFEST);
        }
        int format = json(Layout.MANIFEST, JsonNode.class).path("format").asInt(0);
        if (format != Layout.FORMAT) {
            throw new InvalidInputException("the backup has format " + format
                    + ", and this version of Tickscope reads format " + Layout.FORMAT);
        }
        Layout.Manifest manifest = manifest();
        Set<String> hashes = new HashSet<>();
        manifest.uploads().forEach(upload -> hashes.add(upload.sha256()));
        for (int number = 0; number < manifest.sessions(); number++) {
            session(number).files().forEach(file -> hashes.add(file.sha256()));
            readChunks(number, (row, bytes, shared) -> {});
        }
        hashes.forEach(this::file);
    }

    Layout.Manifest manifest() {
        return json(Layout.MANIFEST, Layout.Manifest.class);
    }

    Layout.SessionEntry session(int number) {
        return json(Layout.session(number), Layout.SessionEntry.class);
    }

    byte[] file(String sha256) {
        return whole(Layout.file(sha256));
    }

    /** In their order. */
    void readChunks(int session, ChunkReader reader) {
        read(Layout.chunksOf(session), entry -> {
            while (hasMore(entry)) {
                ObjectNode row = Layout.JSON.readValue(bytes(entry, entry.readInt()), ObjectNode.class);
                int length = entry.readInt();
                boolean shared = length == Layout.SHARED;
                byte[] bytes =
                        shared ? whole(Layout.sharedChunk(row.path("chunk_id").longValue())) : bytes(entry, length);
                reader.accept(row, bytes, shared);
            }
            return session;
        });
    }

    private static boolean hasMore(InputStream in) throws IOException {
        in.mark(1);
        boolean more = in.read() >= 0;
        in.reset();
        return more;
    }

    private static byte[] bytes(DataInputStream in, long length) throws IOException {
        if (length < 0 || length > Layout.MAX_PART_BYTES) {
            throw new ZipException("a part claims " + length + " bytes, and the limit is " + Layout.MAX_PART_BYTES);
        }
        Heap.require(length);
        byte[] bytes = new byte[(int) length];
        in.readFully(bytes);
        return bytes;
    }

    private <T> T json(String name, Class<T> type) {
        return read(name, in -> Layout.JSON.readValue(bytes(in, entry(name).getSize()), type));
    }

    private byte[] whole(String name) {
        return read(name, in -> bytes(in, entry(name).getSize()));
    }

    private ZipEntry entry(String name) throws ZipException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("it is missing");
        }
        return entry;
    }

    /** ZipFile itself never looks at the checksums. */
    private <T> T read(String name, Reading<T> reading) {
        try (var checked = new CheckedInputStream(zip.getInputStream(entry(name)), new CRC32())) {
            T value = reading.from(new DataInputStream(new BufferedInputStream(checked)));
            if (checked.getChecksum().getValue() != entry(name).getCrc()) {
                throw new ZipException("its checksum is wrong");
            }
            return value;
        } catch (IOException e) {
            throw damaged(name, Objects.requireNonNullElse(e.getMessage(), "it ends too early"), e);
        } catch (JacksonException e) {
            throw damaged(name, RecordJson.reason(e), e);
        }
    }

    private static InvalidInputException damaged(String name, String why, Exception cause) {
        return new InvalidInputException("the backup is damaged at " + name + ": " + why, cause);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
