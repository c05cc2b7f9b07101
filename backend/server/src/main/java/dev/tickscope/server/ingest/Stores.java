package dev.tickscope.server.ingest;

import dev.tickscope.server.notes.NoteStore;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import org.springframework.stereotype.Component;

/** All that ingest writes to. */
@Component
record Stores(
        Writes writes,
        SessionStore sessions,
        ChunkStore chunks,
        FileStore files,
        NoteStore notes,
        WriterStore writers) {}
