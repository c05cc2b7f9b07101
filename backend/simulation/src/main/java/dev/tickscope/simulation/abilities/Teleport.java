package dev.tickscope.simulation.abilities;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Surroundings;
import dev.tickscope.simulation.tuning.Setting;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A blink along the pawn's facing, with a cooldown. */
public final class Teleport implements Ability<Teleport.State> {
    static final Setting DISTANCE = CENTIMETRES.setting("teleport.distance", 600, "Along the pawn's facing.");
    public static final Setting COOLDOWN = SECONDS.setting("teleport.cooldown", 3, "From one teleport to the next.");
    static final Setting MAX_NUDGE = CENTIMETRES.setting(
            "teleport.maxNudge", 80, "How far a blocked destination may be moved. Too far, and it crosses walls.");
    static final Setting WORLD_TIMER = Setting.mistake(
            "teleport.worldTimer", "The cooldown is a world timer, outside the saved move, so a replay restarts it.");
    static final Setting TRUST_CLIENT = Setting.mistake(
            "teleport.trustClient", "The server takes the cooldown from the client's flag, so a client can cheat.");
    static final Setting SERVER_FIRES_EARLY = Setting.mistake(
            "teleport.serverFiresEarly",
            "The server fires as it reads the flags, before the pawn has turned and moved.");
    static final Setting SKIP_DESTINATION_CHECK =
            Setting.mistake("teleport.skipDestinationCheck", "Nothing checks the destination, which may be in a wall.");

    private static final int PRESSED = 0x10;
    private static final int COOLING_DOWN = 0x20;
    private static final int MAX_NUDGES = 4;
    private static final double NUDGE_GAP = 0.1;
    private static final double HIGHEST_ROOF = 10_000;

    public record State(boolean pressed, int cooldownSteps) {}

    @Override
    public Button button() {
        return Button.TELEPORT;
    }

    @Override
    public List<Flag> flags() {
        return List.of(new Flag(PRESSED, "teleportPressed"), new Flag(COOLING_DOWN, "teleportCoolingDown"));
    }

    @Override
    public State clear() {
        return new State(false, 0);
    }

    @Override
    public State capture(State state, boolean pressed, Surroundings around) {
        return new State(pressed, cooldown(state, around));
    }

    @Override
    public int writeFlags(State captured) {
        return (captured.pressed() ? PRESSED : 0) | (captured.cooldownSteps() > 0 ? COOLING_DOWN : 0);
    }

    @Override
    public State restore(Step step, State state, int flags) {
        // A world timer cannot be rolled back, so all that a saved move knows of it is the flag.
        int cooldown =
                step.tuning.isOn(WORLD_TIMER) ? asFlagged(cooldown(state, step.around), flags) : state.cooldownSteps();
        return new State((flags & PRESSED) != 0, cooldown);
    }

    @Override
    public State readFlags(Step step, State state, int flags) {
        boolean pressed = (flags & PRESSED) != 0;
        int own = cooldown(state, step.around);
        State read = new State(pressed, pressed && step.tuning.isOn(TRUST_CLIENT) ? asFlagged(own, flags) : own);
        return pressed && step.tuning.isOn(SERVER_FIRES_EARLY) ? fire(step, read) : read;
    }

    private static int cooldown(State state, Surroundings around) {
        return around.tuning().isOn(WORLD_TIMER) ? around.worldTimer().ticksLeft() : state.cooldownSteps();
    }

    private static int asFlagged(int cooldown, int flags) {
        return (flags & COOLING_DOWN) == 0 ? 0 : Math.max(1, cooldown);
    }

    @Override
    public State afterMovement(Step step, State state) {
        int cooldown = (state.pressed() ? fire(step, state) : state).cooldownSteps();
        return new State(false, Math.max(0, cooldown - 1));
    }

    @Override
    public void describe(State state, ObjLongConsumer<String> figure) {
        figure.accept("teleportCooldownSteps", state.cooldownSteps());
    }

    private static State fire(Step step, State state) {
        PawnState pawn = step.state;
        SpecialMove<?> running = MoveTable.STANDARD.runningIn(pawn);
        Evidence evidence = step.decide("Teleport");
        boolean ready = evidence.holds("alive", pawn.diedDuring == null, "the pawn is dead")
                && evidence.atMost("cooldown left", step.tuning.seconds(state.cooldownSteps()), 0, "s")
                && evidence.holds(
                        "running move allows it",
                        running == null || !running.swallows(Button.TELEPORT),
                        pawn.move() + " swallowed the teleport button");
        Vec3 destination = ready ? destination(step, evidence) : null;
        if (destination == null) {
            evidence.conclude(Outcome.REFUSED, evidence.objection());
            return new State(false, state.cooldownSteps());
        }
        evidence.conclude(Outcome.STARTED, "teleport was pressed");
        step.effects.add(new Effect.Teleported(pawn.position, destination));
        pawn.position = destination;
        pawn.floorHeight = pawn.feet().z();
        pawn.cover = null;
        int cooldown = step.tuning.steps(COOLDOWN);
        if (step.tuning.isOn(WORLD_TIMER)) {
            step.around.worldTimer().start(cooldown);
        }
        return new State(false, cooldown);
    }

    private static @Nullable Vec3 destination(Step step, Evidence evidence) {
        Vec3 wanted = step.state.position.plus(Vec3.ofYaw(step.state.yaw), step.get(DISTANCE));
        evidence.show(new Figure.Path("teleport", List.of(step.state.position, wanted)));
        if (step.tuning.isOn(SKIP_DESTINATION_CHECK)) {
            return wanted;
        }
        Hit blocker = null;
        Vec3 spot = wanted;
        for (int nudge = 0; nudge <= MAX_NUDGES && spot.distance(wanted) <= step.get(MAX_NUDGE); nudge++) {
            List<Hit> hits = step.tracer().overlaps("teleport.destination", step.capsule(), spot, LEVEL | ACTORS);
            if (hits.isEmpty()) {
                return evidence.clear("the destination", enclosingMesh(step, spot)) ? spot : null;
            }
            Hit deepest = hits.get(0);
            blocker = blocker == null ? deepest : blocker;
            spot = spot.plus(deepest.normal(), deepest.depth() + NUDGE_GAP);
        }
        evidence.clear("the destination", blocker);
        return null;
    }

    /**
     * A mesh has no inside for an overlap to find. A spot is within one if the way there crosses it an odd number of
     * times and it is overhead too, which a lone wall is not.
     */
    private static @Nullable Hit enclosingMesh(Step step, Vec3 spot) {
        List<Hit> crossed = step.tracer().multi("teleport.way", Shape.LINE, step.state.position, spot, LEVEL);
        Hit roof = crossed.isEmpty()
                ? null
                : step.tracer().single("teleport.roof", Shape.LINE, spot, spot.raised(HIGHEST_ROOF), LEVEL);
        return roof != null
                        && crossed.stream()
                                                .filter(hit -> hit.levelIndex() == roof.levelIndex())
                                                .count()
                                        % 2
                                == 1
                ? roof
                : null;
    }
}
