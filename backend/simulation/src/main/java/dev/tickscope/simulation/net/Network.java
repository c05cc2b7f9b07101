package dev.tickscope.simulation.net;

import dev.tickscope.simulation.authority.Authority;
import dev.tickscope.simulation.net.link.Link;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A server and its clients, joined by simulated links and ticked together. */
public final class Network {
    private final World server;
    private final long seed;
    private final Authority authority;
    private final List<Client> clients = new ArrayList<>();
    private final List<Connection> connections = new ArrayList<>();

    public Network(World server, boolean multiplayer) {
        this.server = server;
        this.seed = server.seed();
        this.authority = new Authority(server, multiplayer);
    }

    /** @param observers gives the one observer of a pawn's moves, for its copy on either peer */
    public Client connect(ClientSpec spec, World world, Function<Pawn, NetObserver> observers) {
        Link<byte[]> up = new Link<>(spec.up(), server.tuning(), seed, spec.name() + " up");
        Link<Update> down = new Link<>(spec.down(), server.tuning(), seed, spec.name() + " down");
        List<MoveReceiver> receivers = server.pawns().stream()
                .filter(pawn -> pawn.spec().controller().equals(spec.name()))
                .map(pawn -> new MoveReceiver(pawn, authority, observers.apply(pawn)))
                .toList();
        Client client = new Client(world, spec.sendRate(), up, down, observers);
        clients.add(client);
        connections.add(new Connection(up, down, receivers));
        return client;
    }

    /** Clients go first, so with no latency the server runs a move on the tick on which it was made. */
    public void tick(int tick) {
        server.setTick(tick);
        for (Client client : clients) {
            client.world().setTick(tick);
            client.tick();
        }
        connections.forEach(connection -> connection.receive(tick));
        authority.tick();
        if (!connections.isEmpty()) {
            Snapshot snapshot = Snapshot.of(server);
            int bytes = snapshot.bytes();
            connections.forEach(connection -> connection.send(tick, snapshot, bytes));
        }
    }
}
