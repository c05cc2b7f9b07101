package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.abilities.Abilities;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.net.wire.CompressedFlags;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Tap;
import java.util.List;
import java.util.Locale;

/** Writes a move's input, and a side's result of it. */
final class MoveFacts {
    private static final List<Button> BUTTONS = List.of(Button.values());

    private MoveFacts() {}

    static void writeInput(RecordWriter out, String key, Command command) {
        out.object(key)
                .put("forward", PeerLog.single(command.stick().forward()))
                .put("right", PeerLog.single(command.stick().right()))
                .put("yaw", PeerLog.single(command.yaw()))
                .put("pitch", PeerLog.single(command.pitch()))
                .list("buttons");
        for (Button button : BUTTONS) {
            if (button.isIn(command.buttons())) {
                out.element(button.word);
            }
        }
        PeerLog.words(out.close(), "flags", CompressedFlags.names(CompressedFlags.of(command)));
        Tap tap = command.doubleTap();
        if (tap != null) {
            out.put("doubleTap", tap.name().toLowerCase(Locale.ROOT));
        }
        String request = command.request();
        if (request != null) {
            out.put("request", request);
        }
        out.close();
    }

    /**
     * Fills the open object and closes it. Causes come before what they cause, so that the first key that differs is
     * the one worth naming.
     */
    static void writeResult(RecordWriter out, PawnState state, CoverMap map) {
        CoverPosition cover = state.cover;
        out.put("alive", state.diedDuring == null)
                .put("specialMove", state.move())
                .put("moveSteps", state.moveSteps)
                .put("pendingMove", state.pendingMove())
                .put("physics", state.physics.word)
                .put("coverSlot", cover == null ? "none" : map.slotOf(cover).name())
                .put("coverAction", state.coverAction.word)
                .put("coverFacing", state.facingLeft ? "left" : "right")
                .put("stickAwaySteps", state.stickAwaySteps)
                .put("actionPress", state.actionPress.word)
                .put("actionHeldSteps", state.actionHeldSteps)
                .put("evadeCooldownSteps", state.evadeCooldownSteps)
                .put("combatStepsLeft", state.combatStepsLeft)
                .put("fireCooldownSteps", state.ammo.cooldownSteps())
                .put("magazine", state.ammo.rounds())
                .put("ammo", state.ammo.spare())
                .put("grenades", state.ammo.grenades());
        Abilities.describe(state, out::put);
        SpecialMove<?> move = MoveTable.STANDARD.runningIn(state);
        if (move != null && move.isCarried()) {
            out.put("carried", true);
        }
        out.put("targeting", state.aim.pawn())
                .put("crouched", state.crouched)
                .put("speedFactor", PeerLog.single(state.speedFactor))
                .put("yaw", PeerLog.single(state.yaw));
        PeerLog.vector(out, "position", state.position);
        PeerLog.vector(out, "velocity", state.velocity).close();
    }
}
