package dev.tickscope.simulation.match;

import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.simulation.bots.Bot;
import dev.tickscope.simulation.gore.Gore;
import dev.tickscope.simulation.net.ClientSpec;
import dev.tickscope.simulation.net.Network;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.Stage;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.List;

/** One playing of a scenario: a world for each peer, and the network between them. */
public final class Match implements Simulation.Run {
    private final Scenario scenario;
    private final MatchObserver observer;
    private final List<World> worlds = new ArrayList<>();
    private final List<Gore> gore = new ArrayList<>();
    private final Network network;
    private int nextTick;

    public Match(Scenario scenario, MatchObserver observer) {
        this.scenario = scenario;
        this.observer = observer;
        this.network = new Network(
                addWorld(World.SERVER, scenario.tuning()), !scenario.clients().isEmpty());
        for (ClientSpec client : scenario.clients()) {
            observer.connected(network.connect(client, addWorld(client.name(), client.tuning()), observer::watchMoves));
        }
    }

    private World addWorld(String peer, Tuning tuning) {
        World world = new World(peer, scenario.stage(), tuning, scenario.seed());
        world.populate(scenario.pawns(), observer.watch(world));
        for (Pawn pawn : world.pawns()) {
            if (pawn.isControlledHere() && pawn.spec().botUntilTick() > 0) {
                pawn.setBot(new Bot(pawn));
            }
        }
        worlds.add(world);
        if (!world.isServer() || scenario.server().equals("listen")) {
            gore.add(new Gore(world, scenario.seed(), observer.watchGore(world)));
        }
        return world;
    }

    @Override
    public void step() {
        network.tick(nextTick++);
        gore.forEach(Gore::tick);
        observer.ticked();
    }

    /** Follows taking over the state of a match whose stage was {@code before}. */
    void restage(Stage before) {
        Stage now = scenario.stage();
        boolean same = now.level().parts().equals(before.level().parts())
                && now.cover().equals(before.cover())
                && now.props().equals(before.props())
                && now.items().equals(before.items());
        if (!same) {
            worlds.forEach(world -> world.restage(before));
            observer.restaged(before, nextTick);
        }
    }

    /** The server's first. */
    public List<World> worlds() {
        return worlds;
    }
}
