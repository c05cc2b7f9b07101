package dev.tickscope.simulation.net.wire;

import dev.tickscope.simulation.moves.Mantle;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.RoadieRun;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Stick;

/** The five ways to send a move. The state that the move starts from picks one, and each leaves out what it can. */
public enum SendMode {
    MANTLE("MantleServerMove"),
    ROOT_MOTION("RMServerMove"),
    COVER("CoverServerMove"),
    ROADIE("RoadieServerMove"),
    PLAIN("ServerMove");

    public final String callName;

    SendMode(String callName) {
        this.callName = callName;
    }

    /** @param runIsCarried false under the known mistake of leaving the roadie run out of the move */
    public static SendMode startingFrom(PawnState state, boolean runIsCarried) {
        SpecialMove<?> move = MoveTable.STANDARD.runningIn(state);
        if (state.isDoing(Mantle.NAME)) {
            return MANTLE;
        }
        // On the step after the animation's last, the stick steers again.
        if (move != null && move.hasRootMotion() && state.moveSteps < state.animationEndStep) {
            return ROOT_MOTION;
        }
        if (state.cover != null) {
            return COVER;
        }
        return runIsCarried && state.isDoing(RoadieRun.NAME) ? ROADIE : PLAIN;
    }

    public boolean hasRootMotion() {
        return this == MANTLE || this == ROOT_MOTION;
    }

    /** A mantle needs the stick, to chain into a run. */
    boolean carriesStick() {
        return this != ROOT_MOTION;
    }

    boolean carriesPitch(int buttons) {
        return this == PLAIN || (this == COVER && Button.AIM.isIn(buttons));
    }

    /** The command that both sides simulate from a state: with no stick it is centred, and with no pitch that stays. */
    public Command asCarried(Command command, PawnState start) {
        short pitch = carriesPitch(command.buttons()) ? command.pitchUnits() : Command.angleUnits(start.viewPitch);
        return command.withStick(carriesStick() ? command.stick() : Stick.CENTRED)
                .withView(command.yawUnits(), pitch);
    }
}
