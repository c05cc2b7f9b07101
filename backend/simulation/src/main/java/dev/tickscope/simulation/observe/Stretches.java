package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverSlot;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.pawn.FallPhase;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.world.Pawn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Opens and closes the records that last: a pawn's special move with its phases and figures, and its cover claim. They
 * follow the state that the peer shows, so a correction ends and starts them too.
 */
final class Stretches {
    private static final double CLAIM_RADIUS = 26;
    private static final double CLAIM_HALF_HEIGHT = 2;

    private record Open(RecordType type, String id, int tick) {}

    private record Transition(String decisionId, Decision decision) {}

    private final PeerLog log;
    private final Pawn pawn;

    /** Those that took effect since the last update. */
    private final List<Transition> transitions = new ArrayList<>();

    private String move = MoveRequest.NONE;
    private @Nullable Open moveSpan;
    private int startSeq;
    /** Of the state at the last update. */
    private int shownSeq = -1;

    private FallPhase phase = FallPhase.NONE;
    private @Nullable Open phaseSpan;
    private List<Figure> figures = List.of();
    private List<Open> figureShapes = List.of();
    private @Nullable CoverSlot slot;
    private @Nullable Open claimShape;

    Stretches(PeerLog log, Pawn pawn) {
        this.log = log;
        this.pawn = pawn;
    }

    void decided(String id, Decision decision) {
        if (decision.circumstances() != null) {
            transitions.add(new Transition(id, decision));
        }
    }

    void update(boolean corrected) {
        PawnState state = pawn.state();
        boolean newMove = !transitions.isEmpty() || !state.isDoing(move);
        if (newMove) {
            endMove(state, corrected);
            startMove(state, corrected);
        }
        if (newMove || state.phase != phase) {
            changePhase(state.phase);
        }
        if (!pawn.figures().equals(figures)) {
            figureShapes.forEach(this::close);
            figures = pawn.figures();
            figureShapes =
                    figures.stream().map(figure -> openShape(figure, "moves")).toList();
        }
        updateClaim(state.cover);
        shownSeq = state.seq;
        transitions.clear();
    }

    private void endMove(PawnState state, boolean corrected) {
        if (moveSpan == null) {
            return;
        }
        RecordWriter out = closing(moveSpan).object("fields");
        out.put("endSeq", Math.max(startSeq, shownSeq))
                .put("next", state.move())
                .put("pending", state.pendingMove());
        if (transitions.isEmpty()) {
            out.put("endReason", corrected ? "a correction ended it" : "it ended");
        } else {
            Transition ender = transitions.get(0);
            Decision decision = ender.decision();
            boolean plainEnd = decision.name().equals(MoveRequest.NONE);
            out.put("endedBy", ender.decisionId());
            out.put("endReason", plainEnd ? decision.reason() : decision.name() + " took over: " + decision.reason());
        }
        out.close().end();
        moveSpan = null;
    }

    private void startMove(PawnState state, boolean corrected) {
        String previous = move;
        move = state.move();
        if (state.isIdle()) {
            return;
        }
        startSeq = state.seq + 1 - state.moveSteps;
        moveSpan = open(RecordType.SPAN, 's');
        RecordWriter out = begin(moveSpan).put("track", "specialMove").put("name", move);
        if (!transitions.isEmpty()) {
            out.put("cause", transitions.get(transitions.size() - 1).decisionId());
        }
        out.object("fields").put("startSeq", startSeq).put("previous", previous);
        if (corrected) {
            out.put("startReason", "a correction started it");
        }
        out.close().end();
    }

    private void changePhase(FallPhase next) {
        close(phaseSpan);
        phaseSpan = null;
        phase = next;
        if (next != FallPhase.NONE && moveSpan != null) {
            phaseSpan = open(RecordType.SPAN, 's');
            begin(phaseSpan)
                    .put("track", "phase")
                    .put("name", next.word)
                    .put("cause", moveSpan.id())
                    .end();
        }
    }

    private void updateClaim(@Nullable CoverPosition cover) {
        CoverSlot next = cover == null ? null : log.world().stage().cover().slotOf(cover);
        if (!Objects.equals(next, slot)) {
            close(claimShape);
            slot = next;
            claimShape = next == null
                    ? null
                    : openShape(
                            new Figure.Cylinder(
                                    next.name(),
                                    next.feet().raised(CLAIM_HALF_HEIGHT),
                                    CLAIM_RADIUS,
                                    CLAIM_HALF_HEIGHT),
                            "claims");
        }
    }

    private Open openShape(Figure figure, String layer) {
        Open shape = open(RecordType.SHAPE, 'f');
        FigureRecords.write(begin(shape), figure, layer).end();
        return shape;
    }

    private Open open(RecordType type, char idKind) {
        return new Open(type, log.nextId(idKind), log.tick());
    }

    private RecordWriter begin(Open open) {
        return log.begin(open.type(), pawn.name()).put("id", open.id());
    }

    private void close(@Nullable Open open) {
        if (open != null) {
            closing(open).end();
        }
    }

    /** This tick's state no longer shows it, unless it also began on this tick. */
    private RecordWriter closing(Open open) {
        return log.complete(open.type(), open.tick(), pawn.name(), open.id())
                .put("endTick", Math.max(open.tick(), log.tick() - 1));
    }
}
