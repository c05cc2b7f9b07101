package dev.tickscope.recording.files;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Projection;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.read.Recording;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the meshes that a recording's records name. */
public final class NamedAssets {
    private static final String KEY = "asset";
    private static final Projection ONLY_ASSET = Projection.of(List.of(List.of(KEY)));
    private static final int MAX_NAMES = 10_000;

    private NamedAssets() {}

    public static Set<String> in(Recording recording) {
        Set<String> names = new LinkedHashSet<>();
        for (StoredChunk chunk : recording.chunks()) {
            boolean mayName = chunk.type() == RecordType.SHAPE
                    || (chunk.type() == RecordType.STATE
                            && chunk.summary().keysUnder().contains(KEY));
            for (Row row : mayName ? ChunkDecoder.decode(chunk.bytes(), ONLY_ASSET) : List.<Row>of()) {
                String name = row.record().path(KEY).stringValue("");
                if (!name.isEmpty() && names.size() < MAX_NAMES) {
                    names.add(name);
                }
            }
        }
        return names;
    }
}
