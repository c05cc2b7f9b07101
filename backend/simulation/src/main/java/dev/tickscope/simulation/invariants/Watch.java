package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.gore.GoreObserver;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.net.Client;
import dev.tickscope.simulation.net.ClientSpec;
import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.PawnObserver;
import dev.tickscope.simulation.world.Stage;
import dev.tickscope.simulation.world.World;
import dev.tickscope.simulation.world.WorldObserver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Watches a match for broken invariants, and passes all that it hears on to another observer. */
public class Watch implements MatchObserver {
    private final List<ClientSpec> clients;
    private final MatchObserver next;
    private final Breaches breaches;
    private final Map<String, Meetings> onServer = new LinkedHashMap<>();
    private final Map<String, Foresight> predicted = new LinkedHashMap<>();
    private final List<Soundness> pawns = new ArrayList<>();
    private final List<Convergence> copies = new ArrayList<>();

    public Watch(List<Invariant> invariants, List<ClientSpec> clients, MatchObserver next) {
        this.clients = clients;
        this.next = next;
        this.breaches = new Breaches(invariants);
    }

    /** In the order in which they happened. */
    public List<Breach> breaches() {
        return breaches.all();
    }

    @Override
    public WorldObserver watch(World world) {
        WorldObserver others = next.watch(world);
        return new WorldObserver() {
            @Override
            public PawnObserver watch(Pawn pawn) {
                PawnObserver own = world.isServer() ? watchOriginal(pawn) : watchCopy(pawn);
                return new PawnObservers(others.watch(pawn), own);
            }

            @Override
            public CheckObserver watchProp(String name) {
                return others.watchProp(name);
            }
        };
    }

    private PawnObserver watchOriginal(Pawn pawn) {
        Meetings meetings = new Meetings(pawn);
        onServer.put(pawn.name(), meetings);
        pawns.add(new Soundness(pawn, breaches));
        return new PawnObservers(meetings, new Cooldowns(pawn, breaches));
    }

    private PawnObserver watchCopy(Pawn pawn) {
        Meetings original = Objects.requireNonNull(onServer.get(pawn.name()));
        clients.stream()
                .filter(client -> client.name().equals(pawn.world().peer()))
                .forEach(client -> copies.add(new Convergence(original.pawn(), pawn, client, breaches)));
        Meetings meetings = new Meetings(pawn);
        if (pawn.isControlledHere()) {
            predicted.put(pawn.name(), new Foresight(meetings, original, breaches));
        }
        return meetings;
    }

    @Override
    public NetObserver watchMoves(Pawn pawn) {
        return new NetObservers(next.watchMoves(pawn), Objects.requireNonNull(predicted.get(pawn.name())));
    }

    @Override
    public GoreObserver watchGore(World world) {
        return next.watchGore(world);
    }

    @Override
    public void connected(Client client) {
        next.connected(client);
    }

    @Override
    public void restaged(Stage before, int tick) {
        next.restaged(before, tick);
    }

    @Override
    public void ticked() {
        next.ticked();
        pawns.forEach(Soundness::check);
        copies.forEach(Convergence::check);
    }
}
