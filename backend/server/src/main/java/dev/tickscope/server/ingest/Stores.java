package dev.tickscope.server.ingest;

import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Endings;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Ownership;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import dev.tickscope.server.transfer.ForeignSessions;
import org.springframework.stereotype.Component;

/** All that ingest writes to. */
@Component
record Stores(
        Writes writes,
        SessionStore sessions,
        Ownership ownership,
        Endings endings,
        ChunkStore chunks,
        FileStore files,
        ForeignSessions foreign,
        WriterStore writers) {}
