package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.animation.PoseRecords;
import dev.tickscope.simulation.control.Aiming;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.gore.Gore;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Melee;
import dev.tickscope.simulation.net.Client;
import dev.tickscope.simulation.net.Prediction;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.targeting.Target;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes one peer's state of every pawn, once a tick. */
final class PawnStates {
    private final PeerLog log;
    private final Tuning tuning;
    private final @Nullable Client client;
    private final Set<String> removed = new HashSet<>();

    /** @param client null for the server */
    PawnStates(PeerLog log, @Nullable Client client) {
        this.log = log;
        this.tuning = log.world().tuning();
        this.client = client;
    }

    void write() {
        for (Pawn pawn : log.world().pawns()) {
            if (!pawn.vitals().destroyed()) {
                write(pawn);
            } else if (removed.add(pawn.name())) {
                log.begin(RecordType.STATE, pawn.name()).put("removed", true).end();
            }
        }
    }

    private void write(Pawn pawn) {
        PawnState state = pawn.state();
        double radius = pawn.spec().setup().radius();
        RecordWriter out = log.begin(RecordType.STATE, pawn.name());
        PeerLog.vector(out, "position", state.position);
        if (!pawn.displayOffset().isZero()) {
            PeerLog.vector(out, "displayPosition", state.position.plus(pawn.displayOffset()));
        }
        PeerLog.vector(out, "velocity", state.velocity).put("yaw", PeerLog.single(state.yaw));
        PeerLog.vector(out, "extent", new Vec3(radius, radius, state.halfHeight));
        PoseRecords.write(out, pawn.spec().rig().rig(), state.animation, pawn.scale());
        writeReserved(out, pawn.figures());
        out.object("fields");
        writeMovement(out, pawn);
        writeCoverAndAim(out, pawn);
        writeGameplay(out, pawn);
        if (log.hasGore && Gore.showsBlood(pawn)) {
            out.put("badlyHurt", true);
        }
        if (client != null && pawn.isControlledHere()) {
            writeConnection(out, client, pawn);
        }
        out.close().end();
    }

    private static void writeReserved(RecordWriter out, List<Figure> figures) {
        if (figures.isEmpty()) {
            return;
        }
        out.list("reserved");
        for (Figure figure : figures) {
            if (figure instanceof Figure.Cylinder cylinder) {
                FigureRecords.writePlace(out.element().put("name", cylinder.name()), cylinder)
                        .close();
            }
        }
        out.close();
    }

    private void writeMovement(RecordWriter out, Pawn pawn) {
        PawnState state = pawn.state();
        out.put("role", client == null ? "authority" : pawn.isControlledHere() ? "predicted" : "proxy")
                .put("seq", state.seq)
                .put("specialMove", state.move())
                .put("pendingMove", state.pendingMove())
                .put("previousMove", state.previousMove)
                .put("physics", state.physics.word)
                .put("speedFactor", PeerLog.single(state.speedFactor))
                .put("crouched", state.crouched)
                .put("viewYaw", PeerLog.single(state.viewYaw))
                .put("viewPitch", PeerLog.single(state.viewPitch));
        if (client == null || pawn.isControlledHere()) {
            out.put("roadieRunTime", PeerLog.single(tuning.seconds(state.roadieRunSteps)));
        }
    }

    private void writeCoverAndAim(RecordWriter out, Pawn pawn) {
        PawnState state = pawn.state();
        CoverPosition cover = state.cover;
        CoverMap map = log.world().stage().cover();
        out.put("coverType", cover == null ? "none" : map.linkOf(cover).type().word)
                .put("coverAction", state.coverAction.word);
        if (cover != null) {
            out.put("coverSlot", map.slotOf(cover).name()).put("coverFacing", state.facingLeft ? "left" : "right");
        }
        out.put("mirrored", state.animation.mirrored())
                .put("targeting", state.aim.pawn())
                .put("weapon", state.aim.weapon().word)
                .put("fov", PeerLog.single(Aiming.fieldOfView(state.aim, tuning)));
        String target = pawn.underCrosshair();
        if (target != null) {
            out.put("underCrosshair", target);
        }
    }

    private static void writeGameplay(RecordWriter out, Pawn pawn) {
        PawnSetup setup = pawn.spec().setup();
        out.put("team", setup.team())
                .put("health", PeerLog.single(pawn.vitals().health()))
                .put("inCombat", pawn.state().isInCombat(setup))
                .put("reachable", pawn.isReachable());
        writeCombat(out, pawn);
        String diedDuring = pawn.state().diedDuring;
        if (diedDuring != null) {
            out.put("diedDuring", diedDuring);
        }
    }

    private static void writeCombat(RecordWriter out, Pawn pawn) {
        PawnState state = pawn.state();
        if (pawn.world().isServer() || pawn.isControlledHere()) {
            out.put("magazine", state.ammo.rounds())
                    .put("ammo", state.ammo.spare())
                    .put("grenades", state.ammo.grenades());
        }
        if (pawn.vitals().endurance() > 0) {
            out.put("endurance", PeerLog.single(pawn.vitals().endurance()));
        }
        String partner = state.running.interactionPawn();
        if (partner != null) {
            out.put("interactionPawn", partner);
        }
        if (state.plan instanceof Melee.Plan melee) {
            Target target = melee.target();
            out.put("dashSpeed", PeerLog.single(melee.dashSpeed()));
            if (target != null) {
                out.put("softTarget", target.lock().target());
            }
        }
    }

    private void writeConnection(RecordWriter out, Client connection, Pawn pawn) {
        for (Prediction prediction : connection.predictions()) {
            if (prediction.pawn().equals(pawn)) {
                out.put("roundTripMs", PeerLog.single(1000 * tuning.seconds(prediction.roundTripTicks())))
                        .put("unackedMoves", prediction.unacknowledgedMoves())
                        .put("bytesSent", connection.bytesSent())
                        .put("bytesReceived", connection.bytesReceived());
            }
        }
    }
}
