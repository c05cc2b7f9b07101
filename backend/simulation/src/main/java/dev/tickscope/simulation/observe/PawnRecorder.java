package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.collision.Check;
import dev.tickscope.simulation.collision.CheckRecords;
import dev.tickscope.simulation.collision.CheckResult;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.world.Order;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.PawnObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records what one pawn does on one peer, and files each check under the decision in progress. */
final class PawnRecorder implements PawnObserver {
    private final PeerLog log;
    private final Pawn pawn;
    private final Stretches stretches;
    private final AimChain aimChain;

    private int seq = -1;
    private boolean replayed;
    private @Nullable String decisionId;
    private List<String> looseChecks = new ArrayList<>();
    private final List<List<String>> checksByCondition = new ArrayList<>();

    PawnRecorder(PeerLog log, Pawn pawn) {
        this.log = log;
        this.pawn = pawn;
        this.stretches = new Stretches(log, pawn);
        this.aimChain = new AimChain(log, pawn);
    }

    @Override
    public void stepping(int newSeq, boolean isReplay) {
        seq = newSeq;
        replayed = isReplay;
    }

    @Override
    public void observe(Check check, CheckResult result) {
        RecordWriter out = log.begin(RecordType.CHECK, pawn.name());
        if (decisionId != null) {
            String id = log.nextId('c');
            looseChecks.add(id);
            out.put("id", id).put("cause", decisionId);
        }
        CheckRecords.write(out, check, result);
        openFields(out).close().end();
    }

    @Override
    public void deciding() {
        decisionId = log.nextId('d');
        looseChecks = new ArrayList<>();
        checksByCondition.clear();
    }

    @Override
    public void tested() {
        checksByCondition.add(looseChecks);
        looseChecks = new ArrayList<>();
    }

    @Override
    public void decided(Decision decision) {
        String id = Objects.requireNonNull(decisionId);
        decisionId = null;
        RecordWriter out = log.begin(RecordType.DECISION, pawn.name()).put("id", id);
        DecisionRecords.writeKeys(out, decision, checksByCondition);
        DecisionRecords.writeFields(openFields(out), decision);
        out.close().end();
        for (Figure figure : decision.figures()) {
            RecordWriter shape = log.begin(RecordType.SHAPE, pawn.name()).put("cause", id);
            FigureRecords.write(shape, figure, "decision")
                    .put("endTick", log.tick())
                    .end();
        }
        if (!replayed && decision.outcome().tookEffect()) {
            stretches.decided(id, decision);
            aimChain.decided(id, decision);
        }
    }

    @Override
    public void changed() {
        stretches.update(replayed);
        aimChain.update();
    }

    @Override
    public void applied(Effect effect) {
        if (effect instanceof Effect.Teleported teleport) {
            RecordWriter out = openFields(log.event("teleport", pawn.name()));
            PeerLog.vector(out, "from", teleport.from());
            PeerLog.vector(out, "to", teleport.to()).close().end();
        } else if (effect instanceof Effect.TakeItem take) {
            openFields(log.event("itemTaken", pawn.name()))
                    .put("item", take.item())
                    .close()
                    .end();
        } else if (effect instanceof Effect.Shove shove) {
            openFields(log.event("propShoved", pawn.name()))
                    .put("prop", shove.prop())
                    .close()
                    .end();
        }
    }

    @Override
    public void ordered(Order order) {
        stepping(pawn.state().seq, false);
        RecordWriter out = openFields(log.event("serverEffect", pawn.name()).put("id", log.nextId('e')));
        if (order instanceof Order.Request request) {
            out.put("effect", "request").put("move", request.move());
        } else if (order instanceof Order.Knock knock) {
            PeerLog.vector(out.put("effect", "push"), "velocity", knock.velocity());
        } else if (order instanceof Order.Damage damage) {
            out.put("effect", "damage").put("amount", PeerLog.single(damage.amount()));
        } else {
            out.put("effect", "destroy");
        }
        out.close().end();
    }

    private RecordWriter openFields(RecordWriter out) {
        out.object("fields").put("seq", seq);
        return replayed ? out.put("replayed", true) : out;
    }
}
