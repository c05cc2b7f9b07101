package dev.tickscope.simulation.world;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.collision.CollisionWorld;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One peer's own copy of everything that moves. Peers share nothing else but packets. */
public final class World {
    public static final String SERVER = "server";
    static final Setting CUE_REPEAT = SECONDS.setting(
            "net.cueRepeat",
            0.3,
            "How long packets repeat a wound. A client that hears none of them shows no blood for it.");

    private final String peer;
    private final Stage stage;
    private final Tuning tuning;
    private final long seed;
    private final CollisionWorld collision;
    private final List<Pawn> pawns = new ArrayList<>();
    private final Map<String, Prop> props = new LinkedHashMap<>();
    private final Cues cues = new Cues();
    private WorldObserver observer = WorldObserver.NONE;
    private List<Grenade> grenades = List.of();
    private List<Item> items;
    private int tick;

    public World(String peer, Stage stage, Tuning tuning, long seed) {
        this.peer = peer;
        this.seed = seed;
        this.stage = stage;
        this.tuning = tuning;
        this.collision = new CollisionWorld(stage.level());
        this.items = stage.items();
    }

    public void populate(List<PawnSpec> specs, WorldObserver watcher) {
        observer = watcher;
        for (PropSpec spec : stage.props()) {
            props.put(spec.name(), new Prop(spec, collision, observer.watchProp(spec.name())));
        }
        for (PawnSpec spec : specs) {
            Pawn pawn = new Pawn(this, spec);
            pawn.spawn(observer.watch(pawn));
            pawns.add(pawn);
        }
    }

    /** Follows taking over from a world on another stage. A prop or an item that has changed starts afresh. */
    public void restage(Stage before) {
        collision.reindex();
        before.props().stream()
                .filter(old -> !props.containsKey(old.name()))
                .forEach(old -> collision.remove(old.name()));
        Set<PropSpec> kept = new HashSet<>(before.props());
        props.values().forEach(prop -> prop.restage(kept.contains(prop.spec())));
        Set<Item> taken = new HashSet<>(before.items());
        items.forEach(taken::remove);
        items = stage.items().stream().filter(item -> !taken.contains(item)).toList();
    }

    public String peer() {
        return peer;
    }

    public boolean isServer() {
        return peer.equals(SERVER);
    }

    public Stage stage() {
        return stage;
    }

    public Tuning tuning() {
        return tuning;
    }

    CollisionWorld collision() {
        return collision;
    }

    public Tracer tracer(String asker, String askerComponent, CheckObserver observer) {
        return collision.tracer(asker, askerComponent, observer);
    }

    public int tick() {
        return tick;
    }

    public void setTick(int newTick) {
        tick = newTick;
        cues.beginTick(tick - tuning.steps(CUE_REPEAT));
    }

    /** What this peer has learned on this tick. */
    public List<Cue> cues() {
        return cues.fresh();
    }

    public Cues cueChannel() {
        return cues;
    }

    /** On the server. */
    public void announce(Cue cue) {
        cues.announce(cue, tick);
    }

    /** In the scenario's order, which is the same on every peer. */
    public List<Pawn> pawns() {
        return pawns;
    }

    List<Neighbour> neighboursOf(String pawn) {
        List<Neighbour> others = new ArrayList<>();
        for (Pawn other : pawns) {
            if (!other.name().equals(pawn) && !other.vitals().destroyed()) {
                others.add(other.asNeighbour());
            }
        }
        return others;
    }

    public Iterable<Prop> props() {
        return props.values();
    }

    public @Nullable Prop prop(String name) {
        return props.get(name);
    }

    /** Those that nobody has taken. */
    public List<Item> items() {
        return items;
    }

    public void setItems(List<Item> remaining) {
        items = remaining;
    }

    public long seed() {
        return seed;
    }

    /** For checks that are part of no pawn's move. */
    public Tracer tracer(String asker) {
        return collision.tracer(asker, "", observer.watchProp(asker));
    }

    public @Nullable Pawn pawn(@Nullable String name) {
        for (Pawn pawn : pawns) {
            if (pawn.name().equals(name)) {
                return pawn;
            }
        }
        return null;
    }

    public List<Grenade> grenades() {
        return grenades;
    }

    public void setGrenades(List<Grenade> inFlight) {
        grenades = inFlight;
    }
}
