package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.scenario.document.Words;

/** Finds a file that a scenario names. */
final class ScenarioFiles {
    private ScenarioFiles() {}

    static byte[] bytesOf(Value file, AssetSource assets) {
        String name = file.text();
        return file.blame(() -> assets.find(name))
                .orElseThrow(() -> file.wrong("there is no file " + Words.quoted(name)
                        + ": put it beside the scenario or, for the service, upload it as an asset"));
    }
}
