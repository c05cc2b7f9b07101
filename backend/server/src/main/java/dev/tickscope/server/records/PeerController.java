package dev.tickscope.server.records;

import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Records")
final class PeerController {
    private final SessionStore sessions;
    private final Peers peers;

    /** @param server the peer that judges the others' moves */
    record PeerList(String server, List<Peers.PeerTicks> items) {}

    PeerController(SessionStore sessions, Peers peers) {
        this.sessions = sessions;
        this.peers = peers;
    }

    @GetMapping("/api/v1/sessions/{id}/peers")
    @Operation(summary = "List the peers, each with its own first and last tick, and name the server")
    PeerList listPeers(@PathVariable String id) {
        Session session = sessions.get(id);
        return new PeerList(peers.server(session), peers.ticks(session));
    }
}
