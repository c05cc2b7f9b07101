package dev.tickscope.server.backup;

import dev.tickscope.recording.tickrec.TickrecReader;
import dev.tickscope.server.store.Asset;
import dev.tickscope.server.store.FileKind;
import java.util.List;
import java.util.Map;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The entries of a backup, which is a ZIP file. docs/store.md describes them. */
final class Layout {
    static final int FORMAT = 1;
    static final String MANIFEST = "backup.json";

    /** In place of a chunk's length, when its bytes have an entry of their own. */
    static final int SHARED = -1;

    /** For a file, a chunk or a session's rows. An import may bring a file this large. */
    static final int MAX_PART_BYTES = TickrecReader.MAX_FILE_BYTES;

    static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_PART_BYTES)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    record Manifest(int format, int sessions, List<Asset> uploads) {}

    record KeptFile(FileKind kind, String name, String sha256) {}

    /** @param rows those of its other tables, by table */
    record SessionEntry(ObjectNode session, List<KeptFile> files, Map<String, List<ObjectNode>> rows) {}

    private Layout() {}

    static String session(int number) {
        return "sessions/" + number + ".json";
    }

    /** For each chunk in order, its index row as JSON and then its bytes, each after a 32-bit length. */
    static String chunksOf(int number) {
        return "sessions/" + number + ".chunks";
    }

    static String sharedChunk(long id) {
        return "chunks/" + id;
    }

    static String file(String sha256) {
        return "files/" + sha256;
    }
}
