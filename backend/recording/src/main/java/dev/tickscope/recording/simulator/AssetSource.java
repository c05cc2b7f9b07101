package dev.tickscope.recording.simulator;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the files that a scenario names: beside it on the command line, among uploads in the service. */
@FunctionalInterface
public interface AssetSource {
    Optional<byte[]> find(String name);

    /** Asks {@code source} once for each name, so that many loads of a scenario all see the same files. */
    static AssetSource remembering(AssetSource source) {
        Map<String, Optional<byte[]>> found = new ConcurrentHashMap<>();
        return name -> found.computeIfAbsent(name, source::find);
    }
}
