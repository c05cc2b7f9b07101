package dev.tickscope.app.durability;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickscope.app.Java;
import dev.tickscope.app.Main;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The service in a process of its own, with a heap of 512 MiB. */
final class ServiceProcess implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("Tickscope is at (http\\S+)\\R");
    private static final Pattern COMPLAINT = Pattern.compile("(?m)^\\S+ (WARN|ERROR) .*|.*OutOfMemoryError.*");

    final Api api;

    private final Path log;
    private final Process process;

    /** @param brief whether it will be over before the optimising compiler has earned its keep */
    ServiceProcess(Path folder, boolean brief) throws IOException {
        log = Files.createTempFile(Files.createDirectories(folder), "output", ".txt");
        process = Java.command(
                        "-Xmx512m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:TieredStopAtLevel=" + (brief ? 1 : 4),
                        Main.class.getName(),
                        "--port=0",
                        "--examples=mantle",
                        "--data=" + folder)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        await().atMost(Api.PATIENCE)
                .until(() -> !process.isAlive() || ADDRESS.matcher(output()).find());
        Matcher address = ADDRESS.matcher(output());
        assertThat(address.find()).as(output()).isTrue();
        api = new Api(URI.create(address.group(1)));
    }

    void assertNoComplaint() throws IOException {
        assertThat(output()).doesNotContainPattern(COMPLAINT);
    }

    private String output() throws IOException {
        return Files.readString(log, ISO_8859_1);
    }

    /** Sends SIGKILL. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
