package dev.tickscope.simulation.world;

import static dev.tickscope.simulation.tuning.Setting.Unit.COUNT;

import dev.tickscope.simulation.abilities.Abilities;
import dev.tickscope.simulation.animation.PlacedBones;
import dev.tickscope.simulation.collision.Bodies;
import dev.tickscope.simulation.collision.Body;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.control.Movement;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.DownButNotOut;
import dev.tickscope.simulation.moves.MoveMachine;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Surroundings;
import dev.tickscope.simulation.snapshot.Refilled;
import dev.tickscope.simulation.tuning.Setting;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A pawn in one peer's world: its current state, and the ways in which that is replaced. */
public final class Pawn {
    public static final Setting HEALTH = COUNT.setting("pawn.health", 600, "What a pawn spawns with.");

    private record Posed(PawnSpec spec, PawnState state, Vec3 offset, List<Body> bodies) {}

    private final World world;
    private final PawnSpec spec;
    private PawnObserver observer = PawnObserver.NONE;
    private Surroundings around;
    private PawnState state;
    private Vitals vitals;
    private @Nullable Player bot;
    private Command lastCommand;
    private Vec3 displayOffset = Vec3.ZERO;
    private @Nullable String underCrosshair;

    @Refilled
    private @Nullable Posed posed;

    Pawn(World world, PawnSpec spec) {
        this.world = world;
        this.spec = spec;
        this.around = new PawnSurroundings(world, spec.setup(), observer);
        this.state = spec.spawned(world.tuning());
        this.vitals = new Vitals(world.tuning().get(HEALTH), 0, false);
        this.lastCommand = Command.idle(spec.yaw());
    }

    void spawn(PawnObserver watcher) {
        observer = watcher;
        around = new PawnSurroundings(world, spec.setup(), watcher);
        takeState(state);
    }

    public void setBot(Player player) {
        bot = player;
    }

    /** This tick's command from the player, on the peer that controls the pawn. */
    public Command readInput() {
        InputScript.Input input = bot != null && world.tick() < spec.botUntilTick()
                ? new InputScript.Input(bot.next(), 0)
                : spec.inputs().at(world.tick());
        return Abilities.capture(input.command(), input.pressed(), state, around);
    }

    /** Runs a command that was made on this peer. */
    public List<Effect> runOwn(Command command) {
        List<Effect> effects = run(command, Pawn::prepareOwn, false);
        underCrosshair = state.aim.crosshair() ? Crosshair.target(state, around.tracer()) : null;
        return effects;
    }

    private static void prepareOwn(Step step) {
        step.choosing = true;
        Abilities.restore(step);
    }

    /** Runs a command that a client sent. */
    public List<Effect> runReceived(Command command) {
        return run(command, Abilities::readFlags, false);
    }

    /** Runs a saved command again, after {@link #takeState}. Its effects have already happened once. */
    public void rerun(Command command) {
        run(command, Abilities::restore, true);
    }

    private List<Effect> run(Command command, Consumer<Step> prepare, boolean replayed) {
        observer.stepping(state.seq + 1, replayed);
        Step step = new Step(state, command, around);
        prepare.accept(step);
        Movement.run(step);
        takeState(step.state);
        if (!replayed) {
            lastCommand = command;
            observer.changed();
        }
        return step.effects;
    }

    /** Changes the state between two steps. */
    public List<Effect> edit(BiConsumer<Step, MoveMachine> change) {
        observer.stepping(state.seq, false);
        Step step = new Step(state, lastCommand.held(), around);
        step.choosing = isControlledHere();
        change.accept(step, new MoveMachine(MoveTable.STANDARD, step));
        takeState(step.state);
        observer.changed();
        return step.effects;
    }

    /** Takes a state as it is, without telling the observer. */
    public void takeState(PawnState next) {
        state = next;
        if (!isAlive()) {
            world.collision().remove(name());
            return;
        }
        Bodies bodies = isReachable() ? this::bodies : null;
        world.collision()
                .place(
                        name(),
                        PawnColliders.of(
                                next.position,
                                spec.setup().radius(),
                                next.halfHeight,
                                !isCarried(),
                                bodies,
                                figures()));
    }

    /** Kept, since every pellet of a shot asks for the same ones. */
    @SuppressWarnings("ReferenceEquality") // Both are replaced whole, and comparing a spec would read its rig.
    private List<Body> bodies() {
        Posed last = posed;
        if (last == null || last.state != state || last.spec != spec || !last.offset.equals(displayOffset)) {
            Vec3 feet = state.feet().plus(displayOffset);
            last = new Posed(
                    spec, state, displayOffset, spec.rig().rig().bodies(state.animation, feet, state.yaw, scale()));
            posed = last;
        }
        return last.bodies;
    }

    public void setVitals(Vitals next) {
        boolean destroying = next.destroyed() && !vitals.destroyed();
        vitals = next;
        if (destroying) {
            edit((step, machine) -> {
                machine.force(MoveRequest.END, "the pawn was destroyed");
                step.state.cover = null;
            });
        }
    }

    /** Begins a new life. Its moves count on, so that its client's still fit. */
    public void respawn() {
        PawnState fresh = spec.spawned(world.tuning());
        fresh.seq = state.seq;
        fresh.rawButtons = state.rawButtons;
        fresh.abilities = state.abilities;
        // Its spot may be a little off an uneven floor.
        fresh.physics = Physics.FALLING;
        vitals = new Vitals(world.tuning().get(HEALTH), 0, false);
        takeState(fresh);
        observer.changed();
        observer.respawned();
    }

    public boolean isAlive() {
        return state.diedDuring == null && !vitals.destroyed();
    }

    public boolean isCarried() {
        SpecialMove<?> move = MoveTable.STANDARD.runningIn(state);
        return move != null && move.isCarried();
    }

    public Neighbour asNeighbour() {
        return new Neighbour(spec.setup(), state, isReachable(), state.isDoing(DownButNotOut.NAME));
    }

    public List<Neighbour> neighbours() {
        return world.neighboursOf(name());
    }

    /** For checks that belong to its current move. */
    public Tracer tracer() {
        return around.tracer();
    }

    /** For checks that bear on no move, such as bullets. */
    public Tracer sideTracer() {
        return world.tracer(name());
    }

    /** What the running move shows and reserves. */
    public List<Figure> figures() {
        SpecialMove<?> move = MoveTable.STANDARD.runningIn(state);
        return move == null ? List.of() : move.figures(state, spec.setup(), world.tuning());
    }

    public boolean isReachable() {
        // Before its first step, a pawn's spawn move is only pending.
        SpecialMove<?> move = MoveTable.STANDARD.find(state.seq < 0 ? state.pendingMove() : state.move());
        return move == null || move.isReachable();
    }

    /** Of its rig. */
    public double scale() {
        return spec.rig().scale(spec.setup().halfHeight());
    }

    /** Where each bone is now. This evaluates them all. */
    public PlacedBones bones() {
        return spec.rig().rig().placed(state.animation, state.feet(), state.yaw, scale());
    }

    public boolean isControlledHere() {
        return spec.controller().equals(world.peer());
    }

    public String name() {
        return spec.setup().name();
    }

    public World world() {
        return world;
    }

    public PawnSpec spec() {
        return spec;
    }

    public PawnObserver observer() {
        return observer;
    }

    public PawnState state() {
        return state;
    }

    public Command lastCommand() {
        return lastCommand;
    }

    /** For questions that are no part of the game, and so must not be recorded. */
    public Tracer unobservedTracer() {
        return world.collision().tracer(name(), PawnColliders.CAPSULE, PawnObserver.NONE);
    }

    public Vitals vitals() {
        return vitals;
    }

    /** From where a proxy is to where it is drawn. Its capsule stays behind, and the bodies that shots hit go along. */
    public Vec3 displayOffset() {
        return displayOffset;
    }

    public Vec3 drawnPosition() {
        return state.position.plus(displayOffset);
    }

    public void setDisplayOffset(Vec3 offset) {
        displayOffset = offset;
    }

    public @Nullable String underCrosshair() {
        return underCrosshair;
    }
}
