package dev.tickscope.recording.simulator;

import java.util.Optional;

/** Finds the files that a scenario names: beside it on the command line, among uploads in the service. */
@FunctionalInterface
public interface AssetSource {
    Optional<byte[]> find(String name);
}
