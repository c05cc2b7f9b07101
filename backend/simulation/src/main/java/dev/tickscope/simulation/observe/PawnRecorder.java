package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.collision.Check;
import dev.tickscope.simulation.collision.CheckRecords;
import dev.tickscope.simulation.collision.CheckResult;
import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.Injury;
import dev.tickscope.simulation.damage.Shot;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.world.Order;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.PawnObserver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records what one pawn does on one peer, and files each check under the decision in progress. */
final class PawnRecorder implements PawnObserver {
    /** An item farther from the feet than this has no bearing on a move. */
    private static final double ITEM_RANGE = 400;

    /**
     * The move during which something happened.
     *
     * @param replayFrom in a replay, the move that was corrected
     */
    private record During(int seq, boolean replayed, int replayFrom) {
        RecordWriter openFields(RecordWriter out) {
            out.object("fields").put("seq", seq);
            return replayed ? out.put("replayed", true).put("replayFrom", replayFrom) : out;
        }
    }

    private final PeerLog log;
    private final Pawn pawn;
    private final @Nullable RecentRecords recent;
    private final Stretches stretches;
    private final AimChain aimChain;
    private final CombatRecords combat;

    private During during = new During(-1, false, -1);
    private final Set<String> foundOnStep = new HashSet<>();
    private @Nullable String decisionId;
    private List<String> looseChecks = new ArrayList<>();
    private final List<List<String>> checksByCondition = new ArrayList<>();

    /** @param recent null unless a client predicts the pawn, and this is that client or the server */
    PawnRecorder(PeerLog log, Pawn pawn, @Nullable RecentRecords recent) {
        this.recent = recent;
        this.log = log;
        this.pawn = pawn;
        this.stretches = new Stretches(log, pawn);
        this.aimChain = new AimChain(log, pawn);
        this.combat = new CombatRecords(log, pawn);
    }

    @Override
    public void stepping(int newSeq, boolean isReplay) {
        boolean sameReplay = during.replayed() && newSeq == during.seq() + 1;
        during = new During(newSeq, isReplay, sameReplay ? during.replayFrom() : newSeq - 1);
        if (!foundOnStep.isEmpty()) {
            foundOnStep.clear();
        }
    }

    @Override
    public void observe(Check check, CheckResult result) {
        During move = during;
        String cause = decisionId;
        String id = cause == null ? null : log.nextId('c');
        if (id != null) {
            looseChecks.add(id);
        }
        log.write(RecordType.CHECK, pawn.name(), recent, out -> {
            if (id != null && cause != null) {
                out.put("id", id).put("cause", cause);
            }
            CheckRecords.write(out, check, result);
            move.openFields(out).close();
        });
    }

    @Override
    public void foundClaim(int link, int slot, String claimant) {
        found(log.world().stage().cover().links().get(link).slots().get(slot).name() + " claimed by " + claimant);
    }

    @Override
    public void lookedForItems() {
        for (Item item : log.world().items()) {
            if (item.position().distance(pawn.state().feet()) <= ITEM_RANGE) {
                found("the item " + item.name());
            }
        }
    }

    @Override
    public void foundOfPawn(String what) {
        found(what);
    }

    /** The two sides of a link may see these differently, and no line check shows it. */
    private void found(String what) {
        if (recent != null && foundOnStep.add(what)) {
            During move = during;
            log.write(
                    RecordType.EVENT,
                    pawn.name(),
                    recent,
                    out -> move.openFields(out.put("name", "lookup"))
                            .put("found", what)
                            .close());
        }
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
        During move = during;
        List<List<String>> checks = List.copyOf(checksByCondition);
        log.write(RecordType.DECISION, pawn.name(), recent, out -> {
            DecisionRecords.writeKeys(out.put("id", id), decision, checks);
            DecisionRecords.writeFields(move.openFields(out), decision);
            out.close();
        });
        for (Figure figure : decision.figures()) {
            RecordWriter shape = log.begin(RecordType.SHAPE, pawn.name()).put("cause", id);
            FigureRecords.write(shape, figure, "decision")
                    .put("endTick", log.tick())
                    .end();
        }
        if (!move.replayed() && decision.outcome().tookEffect()) {
            stretches.decided(id, decision);
            aimChain.decided(id, decision);
        }
    }

    @Override
    public void changed() {
        stretches.update(during.replayed());
        aimChain.update();
    }

    @Override
    public void applied(Effect effect) {
        if (effect instanceof Effect.Teleported teleport) {
            RecordWriter out = during.openFields(log.event("teleport", pawn.name()));
            PeerLog.vector(out, "from", teleport.from());
            PeerLog.vector(out, "to", teleport.to()).close().end();
        } else if (effect instanceof Effect.Targeted targeted) {
            combat.softTarget(targeted.lock());
        } else if (effect instanceof Effect.TakeItem take) {
            during.openFields(log.event("itemTaken", pawn.name()))
                    .put("item", take.item())
                    .close()
                    .end();
        } else if (effect instanceof Effect.Shove shove) {
            during.openFields(log.event("propShoved", pawn.name()))
                    .put("prop", shove.prop())
                    .close()
                    .end();
        }
    }

    @Override
    public void ordered(Order order) {
        if (order instanceof Order.Request request) {
            serverEffect("request", request.move(), 0, null);
        } else if (order instanceof Order.Knock knock) {
            serverEffect("push", null, 0, knock.velocity());
        } else if (order instanceof Order.Destroy) {
            serverEffect("destroy", null, 0, null);
        }
    }

    /** Only a client can be surprised, and each of these has an event of its own besides. */
    @Override
    public void imposed(String effect, @Nullable String move, double amount) {
        if (recent != null) {
            serverEffect(effect, move, amount, null);
        }
    }

    private void serverEffect(String effect, @Nullable String move, double amount, @Nullable Vec3 velocity) {
        stepping(pawn.state().seq, false);
        During when = during;
        String id = log.nextId('e');
        log.write(RecordType.EVENT, pawn.name(), recent, out -> {
            when.openFields(out.put("name", "serverEffect").put("id", id)).put("effect", effect);
            if (move != null) {
                out.put("move", move);
            }
            if (amount > 0) {
                out.put("amount", PeerLog.single(amount));
            }
            if (velocity != null) {
                PeerLog.vector(out, "velocity", velocity);
            }
            out.close();
        });
    }

    @Override
    public void fired(Shot shot) {
        combat.shot(shot);
    }

    @Override
    public void exploded(String blast, Vec3 position, double radius) {
        combat.explosion(blast, position, radius);
    }

    @Override
    public void injured(Injury injury) {
        combat.damage(injury);
    }

    @Override
    public void died(Blow blow) {
        combat.death(blow);
    }

    @Override
    public void respawned() {
        combat.respawn();
    }
}
