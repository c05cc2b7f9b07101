package dev.tickscope.server.backup;

import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.ContentStore;
import dev.tickscope.server.store.Endings;
import dev.tickscope.server.store.ExampleStore;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Ownership;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** All that a backup reads, and a restore writes to. */
@Component("backupStores")
record Stores(
        JdbcClient jdbc,
        Writes writes,
        SessionStore sessions,
        ChunkStore chunks,
        FileStore files,
        ContentStore contents,
        ExampleStore examples,
        Ownership ownership,
        Endings endings) {}
