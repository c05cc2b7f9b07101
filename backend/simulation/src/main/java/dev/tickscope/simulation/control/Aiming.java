package dev.tickscope.simulation.control;

import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.moves.InCover;
import dev.tickscope.simulation.pawn.Aim;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** The controller aims when it can and wants to, and the change runs down the chain to the HUD. */
public final class Aiming {
    static final Setting FOV = DEGREES.setting("aim.relaxedFov", 80, "The field of view while not aiming.");
    static final Setting AIMED_FOV = DEGREES.setting("aim.fov", 50, "The field of view while aiming.");
    static final Setting ZOOM_TIME = SECONDS.setting("aim.zoomTime", 0.2, "From one field of view to the other.");
    static final Setting ALERT_TIME = SECONDS.setting("aim.alertTime", 2, "How long the weapon stays up after aiming.");

    private Aiming() {}

    public static double fieldOfView(Aim aim, Tuning tuning) {
        return tuning.get(FOV) + (tuning.get(AIMED_FOV) - tuning.get(FOV)) * aim.zoom();
    }

    static void update(Step step) {
        PawnState state = step.state;
        boolean aims = step.isDown(Button.AIM) && canAndWants(step, Evidence.unwatched());
        // It is asked on every step, but only a press or a change is worth a decision.
        if (aims != state.aim.controller() || step.wasPressed(Button.AIM)) {
            explain(step);
        }
        state.aim = passDown(aims, state.aim, step.tuning);
        state.coverAction = aims ? actionInCover(step) : CoverAction.NONE;
        if (state.coverAction == CoverAction.LEAN_LEFT || state.coverAction == CoverAction.LEAN_RIGHT) {
            state.facingLeft = state.coverAction == CoverAction.LEAN_LEFT;
        }
    }

    private static void explain(Step step) {
        boolean wasAiming = step.state.aim.controller();
        Evidence evidence = step.decide(wasAiming ? Aim.STOP_DECISION : Aim.START_DECISION);
        if (canAndWants(step, evidence)) {
            evidence.conclude(Outcome.STARTED, "the controller can aim and wants to");
        } else {
            evidence.conclude(wasAiming ? Outcome.STARTED : Outcome.REFUSED, evidence.objection());
        }
    }

    private static boolean canAndWants(Step step, Evidence evidence) {
        PawnState state = step.state;
        return evidence.holds("aim button, raw", step.isDown(Button.AIM), "aim was released")
                && evidence.holds(
                        "aim button, filtered",
                        Button.AIM.isIn(state.filteredButtons),
                        state.move() + " swallowed the aim button")
                && evidence.is("special move", state.move(), MoveRequest.NONE)
                && evidence.is("physics", state.physics.word, Physics.WALKING.word)
                && (state.cover == null
                        || evidence.holds(
                                "can lean or pop up",
                                actionInCover(step) != CoverAction.NONE,
                                "standing cover allows aiming only at an open end"));
    }

    private static Aim passDown(boolean controller, Aim last, Tuning tuning) {
        boolean pawn = controller;
        boolean sightsPose = pawn;
        int alertSteps = sightsPose ? tuning.steps(ALERT_TIME) + 1 : Math.max(0, last.alertStepsLeft() - 1);
        Aim.Weapon weapon = sightsPose ? Aim.Weapon.AIMING : alertSteps > 0 ? Aim.Weapon.ALERT : Aim.Weapon.RELAXED;
        boolean crosshair = weapon == Aim.Weapon.AIMING;
        double zoom = Numbers.approach(last.zoom(), controller ? 1 : 0, 1.0 / Math.max(1, tuning.steps(ZOOM_TIME)));
        return new Aim(controller, pawn, sightsPose, weapon, crosshair, alertSteps, zoom);
    }

    private static CoverAction actionInCover(Step step) {
        PawnState state = step.state;
        CoverPosition cover = state.cover;
        if (cover == null) {
            return CoverAction.NONE;
        }
        CoverLink link = step.around.cover().linkOf(cover);
        // On a short link both ends are in reach, and the side that the pawn faces comes first.
        for (boolean left : new boolean[] {state.facingLeft, !state.facingLeft}) {
            if (link.isOpen(left) && link.distanceToEnd(state.position, left) <= step.get(InCover.END_REACH)) {
                return left ? CoverAction.LEAN_LEFT : CoverAction.LEAN_RIGHT;
            }
        }
        return link.type() == CoverType.MID ? CoverAction.POP_UP : CoverAction.NONE;
    }
}
