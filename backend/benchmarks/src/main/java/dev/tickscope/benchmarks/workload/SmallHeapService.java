package dev.tickscope.benchmarks.workload;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The built jar, serving in a process of its own that dies if it ever runs out of memory. */
public final class SmallHeapService implements AutoCloseable {
    public static final int HEAP_MIB = 512;

    private static final Pattern ADDRESS = Pattern.compile("Tickscope is at (http\\S+)");
    private static final Pattern HEAP_AFTER_COLLECTION = Pattern.compile("->(\\d+)M\\(");
    private static final int POLL_MILLIS = 50;

    private final Path log;
    private final Process process;
    private final Thread stopper;
    private @Nullable Api api;

    /** Returns while it is still starting. */
    SmallHeapService(Path jar, Path folder, boolean brief) throws IOException {
        log = Files.createDirectories(folder).resolve("output.txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MIB + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-Xlog:gc"));
        if (brief) {
            command.add("-XX:TieredStopAtLevel=1");
        }
        command.addAll(
                List.of("-jar", jar.toString(), "serve", "--port=0", "--examples=first-look", "--data=" + folder));
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        stopper = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(stopper);
    }

    /** Waits until it serves. */
    public Api api() throws IOException, InterruptedException {
        while (api == null) {
            Matcher address = ADDRESS.matcher(output());
            if (address.find()) {
                api = new Api(URI.create(address.group(1)));
            } else if (process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                throw new IOException("the service did not start: " + output());
            }
        }
        return api;
    }

    /** The most that any collection has left in the heap, which is at least what was alive then. */
    public int mostMibAfterCollection() throws IOException {
        return HEAP_AFTER_COLLECTION
                .matcher(output())
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .max()
                .orElse(0);
    }

    /** Gives a process that is dying a moment to say so. */
    public boolean ranOutOfMemory() throws IOException, InterruptedException {
        return process.waitFor(2, TimeUnit.SECONDS) && output().contains("OutOfMemoryError");
    }

    private String output() throws IOException {
        return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        Runtime.getRuntime().removeShutdownHook(stopper);
    }
}
