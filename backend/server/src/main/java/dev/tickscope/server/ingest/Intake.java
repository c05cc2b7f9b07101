package dev.tickscope.server.ingest;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.DamagedChunkException;
import dev.tickscope.recording.chunk.LiveChunker;
import dev.tickscope.server.store.ChunkAppender;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Labels;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.transfer.ForeignSessions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns one session's records into chunks, and stores them with the ticks, peers and assets that they bring. */
final class Intake {
    private static final int MAX_ASSETS = 10_000;

    private final String sessionId;
    private final Stores stores;
    private final ChunkAppender appender;
    private final List<Chunk> waiting = new ArrayList<>();
    private final LiveChunker chunker = new LiveChunker(waiting::add);
    private final Set<String> peers = new LinkedHashSet<>();
    private final Set<String> assets = new HashSet<>();
    private final List<String> newAssets = new ArrayList<>();
    private int storedPeers;
    private long firstTick;
    private long lastTick;

    /** Reads all that the session already has, since new records may end or complete any of it. */
    Intake(String sessionId, Stores stores) {
        this.sessionId = sessionId;
        this.stores = stores;
        // Listed first, as the list leaves out whatever another reader has just found damaged.
        List<ChunkStore.Listed> stored = stores.chunks().all(sessionId);
        Session session = stores.sessions().get(sessionId);
        Admission.requireUndamaged(session);
        peers.addAll(session.peers());
        storedPeers = peers.size();
        firstTick = Objects.requireNonNullElse(session.firstTick(), Long.MAX_VALUE);
        lastTick = Objects.requireNonNullElse(session.lastTick(), Long.MIN_VALUE);
        appender = stores.chunks().appender(sessionId);
        try {
            appender.resume(stored, chunker::recall);
        } catch (DamagedChunkException e) {
            stores.chunks().findDamage(sessionId);
            Admission.requireUndamaged(stores.sessions().get(sessionId));
            throw e;
        }
    }

    /** @throws InvalidInputException when the record cannot be kept; then nothing of it is */
    void add(JsonNode json, Writer writer) {
        if (!(json instanceof ObjectNode record)) {
            throw new InvalidInputException("a record is an object, and this is " + RecordJson.excerpt(json));
        }
        if (record.path("type").stringValue("").equals("session")) {
            throw new InvalidInputException("this is a second header; a connection has one, on its first line");
        }
        if (writer.peer != null && !record.hasNonNull("peer")) {
            record.put("peer", writer.peer);
        }
        String peer = Records.peer(record);
        String asset = record.path("asset").stringValue(null);
        requireRoom(peers, peer, ForeignSessions.MAX_PEERS, "peer");
        if (asset != null) {
            requireRoom(assets, asset, MAX_ASSETS, "asset");
        }
        chunker.add(record, writer.name);
        peers.add(peer);
        if (asset != null && assets.add(asset)) {
            newAssets.add(asset);
        }
        long tick = Records.tick(record);
        writer.reached(tick);
        firstTick = Math.min(firstTick, tick);
        lastTick = Math.max(lastTick, tick);
    }

    private static void requireRoom(Set<String> names, String name, int limit, String what) {
        if (name.length() > Labels.MAX_NAME_LENGTH) {
            throw new InvalidInputException(
                    "its " + what + " is longer than the limit of " + Labels.MAX_NAME_LENGTH + " characters");
        }
        if (names.size() >= limit && !names.contains(name)) {
            throw new InvalidInputException("its " + what + " is one more than the session's limit of " + limit);
        }
    }

    /**
     * Stores what was added, in one transaction with {@code progress}.
     *
     * @throws NotFoundException when the session has been deleted
     */
    void commit(Runnable progress) {
        chunker.flush();
        waiting.forEach(appender::add);
        stores.writes().commit(() -> {
            stores.ownership().require(sessionId);
            if (!waiting.isEmpty()) {
                appender.commit(firstTick, lastTick);
            }
            if (peers.size() > storedPeers) {
                stores.sessions().editHeader(sessionId, this::listPeers);
            }
            stores.files().keepUploads(sessionId, newAssets);
            progress.run();
        });
        waiting.clear();
        newAssets.clear();
        storedPeers = peers.size();
    }

    private void listPeers(ObjectNode header) {
        peers.forEach(header.putArray("peers")::add);
    }
}
