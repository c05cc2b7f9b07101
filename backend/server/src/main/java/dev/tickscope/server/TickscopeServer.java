package dev.tickscope.server;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.server.access.AccessSettings;
import dev.tickscope.server.database.DataFolder;
import dev.tickscope.server.database.Database;
import dev.tickscope.server.examples.Examples;
import java.net.BindException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** The running service. */
public final class TickscopeServer implements AutoCloseable {
    private final DataFolder data;
    private final ConfigurableApplicationContext context;

    @SpringBootApplication(proxyBeanMethods = false)
    static class Components {}

    private TickscopeServer(DataFolder data, ConfigurableApplicationContext context) {
        this.data = data;
        this.context = context;
    }

    public static TickscopeServer start(int port, Path folder, Simulator simulator, Examples examples) {
        return start(port, folder, simulator, examples, Map.of());
    }

    /**
     * @param port 0 takes any free one
     * @param settings properties that outrank the environment's
     * @throws InvalidInputException when the port, the folder or a setting cannot be used
     */
    public static TickscopeServer start(
            int port, Path folder, Simulator simulator, Examples examples, Map<String, String> settings) {
        DataFolder data = DataFolder.open(folder);
        var application = new SpringApplication(Components.class);
        application.setRegisterShutdownHook(false);
        application.addInitializers((GenericApplicationContext context) -> {
            var access = new AccessSettings(context.getEnvironment());
            context.registerBean(AccessSettings.class, () -> access);
            context.registerBean(DataFolder.class, () -> data);
            context.registerBean(Simulator.class, () -> simulator);
            context.registerBean(Examples.class, () -> examples);
        });
        // As arguments, these outrank the environment and any application.properties in the working folder.
        var arguments = new ArrayList<>(
                List.of("--spring.config.location=classpath:tickscope-server.properties", "--server.port=" + port));
        settings.forEach((name, value) -> arguments.add("--" + name + "=" + value));
        try {
            return new TickscopeServer(data, application.run(arguments.toArray(String[]::new)));
        } catch (RuntimeException e) {
            data.close();
            throw explain(e, port, data.path());
        }
    }

    /** For tests and benchmarks, which reach a part without going through HTTP. */
    public <T> T component(Class<T> type) {
        return context.getBean(type);
    }

    private static RuntimeException explain(RuntimeException failure, int port, Path folder) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof InvalidInputException explained) {
                return explained;
            }
            if (cause instanceof BindException) {
                return new InvalidInputException(
                        "cannot listen on port " + port + " (" + cause.getMessage()
                                + "); choose another with --port, or check --address",
                        failure);
            }
            if (cause instanceof SQLException) {
                return new InvalidInputException(
                        "cannot open the database in " + folder + ": " + cause.getMessage(), failure);
            }
        }
        return failure;
    }

    public URI url() {
        InetAddress address = access().address();
        String host = address.isAnyLocalAddress() ? "127.0.0.1" : address.getHostAddress();
        return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + context.getEnvironment().getProperty("local.server.port"));
    }

    public AccessSettings access() {
        return component(AccessSettings.class);
    }

    /** The data folder, or the address of the database that takes its place. */
    public String storeLocation() {
        return component(Database.class).location();
    }

    /** Stops the runs, marks their sessions as interrupted, and closes the database. */
    @Override
    public void close() {
        context.close();
        data.close();
    }
}
