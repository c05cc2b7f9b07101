package dev.tickscope.recording.files;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Projection;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.AssetSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the meshes that a recording's records name and that it does not carry. */
public final class NamedAssets {
    private static final String KEY = "asset";
    private static final Projection ONLY_ASSET = Projection.of(List.of(List.of(KEY)));
    private static final int MAX_NAMES = 10_000;

    private NamedAssets() {}

    /** The recording with those of them that {@code source} has. */
    public static Recording add(Recording recording, AssetSource source) {
        Set<String> names = names(recording);
        recording.files().forEach(file -> names.remove(file.name()));
        List<Attachment> files = new ArrayList<>(recording.files());
        for (String name : names) {
            if (source.find(name).isPresent()) {
                // Read again when it is needed, so that only one is in memory at a time.
                files.add(new Attachment(
                        Attachment.Role.OUTPUT, name, () -> source.find(name).orElseThrow()));
            }
        }
        return new Recording(recording.header(), files, recording.chunks(), recording.ending());
    }

    private static Set<String> names(Recording recording) {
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
