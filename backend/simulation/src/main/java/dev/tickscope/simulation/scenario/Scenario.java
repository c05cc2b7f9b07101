package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.query.Expectation;
import dev.tickscope.simulation.net.ClientSpec;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.PawnSpec;
import dev.tickscope.simulation.world.Stage;
import dev.tickscope.simulation.world.World;
import java.util.List;
import java.util.stream.Stream;

/**
 * A scenario that has been read and checked, with its level loaded.
 *
 * @param server {@code listen} or {@code dedicated}
 * @param tuning the server's; each client has its own
 */
public record Scenario(
        String name,
        String description,
        long seed,
        int ticks,
        String server,
        Tuning tuning,
        Stage stage,
        List<ClientSpec> clients,
        List<PawnSpec> pawns,
        List<Invariant> invariants,
        List<Expectation> expectations) {
    public static final int MAX_TICKS = 5_000_000;

    public List<String> peers() {
        return peers(clients);
    }

    static List<String> peers(List<ClientSpec> clients) {
        return Stream.concat(Stream.of(World.SERVER), clients.stream().map(ClientSpec::name))
                .toList();
    }
}
