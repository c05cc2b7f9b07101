package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.server.TickscopeServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Serve the viewer and the API.")
final class ServeCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;

    private final Simulator simulator;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Option(names = "--port", paramLabel = "PORT", description = "0 takes any free one. Default: ${DEFAULT-VALUE}")
    int port = 8080;

    @Option(
            names = "--address",
            paramLabel = "ADDRESS",
            description = "Where to listen. Any but loopback, such as 0.0.0.0, needs TICKSCOPE_TOKEN."
                    + " Default: TICKSCOPE_ADDRESS, or 127.0.0.1")
    @Nullable
    String address;

    @Option(names = "--data", paramLabel = "DIR", description = "Where sessions are kept. Default: ${DEFAULT-VALUE}")
    Path data = Path.of(System.getProperty("user.home"), ".tickscope");

    @Option(
            names = "--examples",
            paramLabel = "NAME",
            split = ",",
            description = "The examples that a first start records. Default: all")
    List<String> examples = new ArrayList<>();

    ServeCommand(Simulator simulator) {
        this.simulator = simulator;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port < 0 || port > MAX_PORT) {
            throw new InvalidInputException("--port is " + port + "; it must be from 0 to " + MAX_PORT);
        }
        Map<String, String> settings = address == null ? Map.of() : Map.of("tickscope.address", address);
        var started = new CompletableFuture<Optional<TickscopeServer>>();
        var stopped = new CountDownLatch(1);
        // The port answers before the start has ended, so a stop in between must wait for it, and then close.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            started.join().ifPresent(TickscopeServer::close);
            stopped.countDown();
        }));
        TickscopeServer server;
        try {
            server = TickscopeServer.start(port, data, simulator, BundledExamples.find(examples), settings);
            started.complete(Optional.of(server));
        } finally {
            started.complete(Optional.empty());
        }
        PrintWriter out = spec.commandLine().getOut();
        out.println("Tickscope is at " + server.url());
        out.println("Its data is in " + server.storeLocation());
        if (server.access().needsToken()) {
            out.println("It listens on " + server.access().address().getHostAddress() + ", and asks for its token");
        }
        out.flush();
        stopped.await();
        return ExitCode.OK;
    }
}
