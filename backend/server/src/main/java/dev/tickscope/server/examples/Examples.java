package dev.tickscope.server.examples;

import dev.tickscope.recording.simulator.AssetSource;
import java.util.List;

/**
 * The scenarios to record on a first start.
 *
 * @param names in the order in which to list them; each is the id of its session
 * @param files has {@code NAME.yaml} for each name, and the files that those name
 */
public record Examples(List<String> names, AssetSource files) {}
