package dev.tickscope.benchmarks.workload;

import dev.tickscope.server.TickscopeServer;
import dev.tickscope.server.examples.Examples;
import dev.tickscope.simulation.CoverShooter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The service in this JVM, on a folder of its own. */
public final class LocalService implements AutoCloseable {
    private final Path folder;
    private TickscopeServer server;
    private Api api;

    LocalService(Path folder) {
        this.folder = folder;
        server = start(folder);
        api = new Api(server.url());
    }

    private static TickscopeServer start(Path folder) {
        return TickscopeServer.start(0, folder, new CoverShooter(), new Examples(List.of(), name -> Optional.empty()));
    }

    public Api api() {
        return api;
    }

    public <T> T component(Class<T> type) {
        return server.component(type);
    }

    long databaseBytes() throws IOException {
        return Files.size(folder.resolve("tickscope.mv.db"));
    }

    /** Empties every cache of the service and the database, and keeps the compiled code. */
    public void restart() {
        server.close();
        server = start(folder);
        api = new Api(server.url());
    }

    @Override
    public void close() {
        server.close();
    }
}
