package dev.tickscope.simulation.world;

import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.DecisionObserver;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.pawn.Surroundings;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a world that the movement function may see. */
final class PawnSurroundings implements Surroundings, Surroundings.WorldTimer {
    private final World world;
    private final PawnSetup setup;
    private final PawnObserver observer;
    private final Tracer tracer;
    private int timerEndTick;

    PawnSurroundings(World world, PawnSetup setup, PawnObserver observer) {
        this.world = world;
        this.setup = setup;
        this.observer = observer;
        this.tracer = world.collision().tracer(setup.name(), PawnColliders.CAPSULE, observer);
    }

    @Override
    public PawnSetup setup() {
        return setup;
    }

    @Override
    public Tuning tuning() {
        return world.tuning();
    }

    @Override
    public Tracer tracer() {
        return tracer;
    }

    @Override
    public DecisionObserver observer() {
        return observer;
    }

    @Override
    public CoverMap cover() {
        return world.stage().cover();
    }

    /** Claims are read off the pawns' states, so a rollback cannot leak one. */
    @Override
    public @Nullable String claimant(int link, int slot) {
        for (Pawn other : world.pawns()) {
            CoverPosition cover = other.state().cover;
            if (cover != null
                    && cover.link() == link
                    && cover.nearestSlot() == slot
                    && !other.name().equals(setup.name())) {
                observer.foundClaim(link, slot, other.name());
                return other.name();
            }
        }
        return null;
    }

    @Override
    public @Nullable PropKind propKind(String actor) {
        Prop prop = world.prop(actor);
        return prop == null ? null : prop.spec().kind();
    }

    @Override
    public List<Neighbour> neighbours() {
        List<Neighbour> others = world.neighboursOf(setup.name());
        if (!others.isEmpty()) {
            observer.lookedAtPawns();
        }
        return others;
    }

    @Override
    public void foundOfPawn(String what) {
        observer.foundOfPawn(what);
    }

    @Override
    public List<Item> items() {
        observer.lookedForItems();
        return world.items();
    }

    @Override
    public WorldTimer worldTimer() {
        return this;
    }

    @Override
    public void start(int ticks) {
        timerEndTick = world.tick() + ticks;
    }

    @Override
    public int ticksLeft() {
        return Math.max(0, timerEndTick - world.tick());
    }
}
