package dev.tickscope.recording.simulator;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the files that a scenario names: beside it on the command line, among uploads in the service. */
@FunctionalInterface
public interface AssetSource {
    Optional<byte[]> find(String name);

    /** Puts each file that is found into {@code found}, and gives the same bytes if it is asked for again. */
    static AssetSource keeping(AssetSource assets, Map<String, byte[]> found) {
        return name -> Optional.ofNullable(
                found.computeIfAbsent(name, first -> assets.find(name).orElse(null)));
    }

    /** Asks {@code source} once for each name, so that many loads of a scenario all see the same files. */
    static AssetSource remembering(AssetSource source) {
        Map<String, Optional<byte[]>> found = new ConcurrentHashMap<>();
        return name -> found.computeIfAbsent(name, source::find);
    }
}
