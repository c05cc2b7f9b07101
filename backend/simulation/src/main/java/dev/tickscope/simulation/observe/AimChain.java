package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.pawn.Aim;
import dev.tickscope.simulation.world.Pawn;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Records an event for each link of the aiming chain that has changed, caused by the link before it. */
final class AimChain {
    private record Link(String name, Function<Aim, String> value) {}

    private static final List<Link> LINKS = List.of(
            new Link("controller", aim -> aim.controller() ? "aiming" : "not aiming"),
            new Link("pawn", aim -> aim.pawn() ? "targeting" : "not targeting"),
            new Link("animation", aim -> aim.sightsPose() ? "down the sights" : "weapon lowered"),
            new Link("weapon", aim -> aim.weapon().word),
            new Link("hud", aim -> aim.crosshair() ? "crosshair shown" : "crosshair hidden"));

    private final PeerLog log;
    private final Pawn pawn;
    private Aim last = Aim.RELAXED;
    private @Nullable String decisionId;

    AimChain(PeerLog log, Pawn pawn) {
        this.log = log;
        this.pawn = pawn;
    }

    void decided(String id, Decision decision) {
        if (decision.name().equals(Aim.START_DECISION) || decision.name().equals(Aim.STOP_DECISION)) {
            decisionId = id;
        }
    }

    void update() {
        Aim aim = pawn.state().aim;
        // A proxy has no controller and no HUD: it is only told the outcome.
        boolean isProxy = !pawn.isControlledHere() && !log.world().isServer();
        if (!isProxy && (aim.controller() != last.controller() || aim.weapon() != last.weapon())) {
            recordChanges(aim);
        }
        last = aim;
        decisionId = null;
    }

    private void recordChanges(Aim aim) {
        String cause = decisionId;
        for (Link link : LINKS) {
            String from = link.value().apply(last);
            String to = link.value().apply(aim);
            if (!from.equals(to)) {
                String id = log.nextId('e');
                RecordWriter out = log.event("aim." + link.name(), pawn.name()).put("id", id);
                if (cause != null) {
                    out.put("cause", cause);
                }
                out.object("fields").put("from", from).put("to", to).close().end();
                cause = id;
            }
        }
    }
}
