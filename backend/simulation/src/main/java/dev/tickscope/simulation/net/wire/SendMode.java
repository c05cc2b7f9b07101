package dev.tickscope.simulation.net.wire;

import dev.tickscope.simulation.moves.Mantle;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.RoadieRun;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Stick;

/** The five ways to send a move. The state that the move starts from picks one, and each leaves out what it can. */
public enum SendMode {
    MANTLE("MantleServerMove", StickDetail.COARSE, false),
    ROOT_MOTION("RMServerMove", StickDetail.NONE, false),
    COVER("CoverServerMove", StickDetail.COARSE, true),
    ROADIE("RoadieServerMove", StickDetail.FULL, false),
    PLAIN("ServerMove", StickDetail.FULL, true);

    enum StickDetail {
        NONE,
        /** Both axes in one byte, as whole sevenths. */
        COARSE,
        FULL
    }

    static final int COARSE_STEPS = 7;

    public final String callName;
    final StickDetail stick;
    final boolean carriesPitch;

    SendMode(String callName, StickDetail stick, boolean carriesPitch) {
        this.callName = callName;
        this.stick = stick;
        this.carriesPitch = carriesPitch;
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

    /** The command as the server will read it, which is what the client must simulate. */
    public Command rounded(Command command) {
        Stick full = command.stick();
        Stick kept = switch (stick) {
            case NONE -> Stick.CENTRED;
            case COARSE -> fromCoarse(coarse(full.forward()), coarse(full.right()));
            case FULL -> full;
        };
        return command.withStick(kept).withView(command.yawUnits(), carriesPitch ? command.pitchUnits() : 0);
    }

    static int coarse(double deflection) {
        return (int) Math.rint(deflection * COARSE_STEPS);
    }

    static Stick fromCoarse(int forward, int right) {
        return Stick.of((double) forward / COARSE_STEPS, (double) right / COARSE_STEPS);
    }
}
