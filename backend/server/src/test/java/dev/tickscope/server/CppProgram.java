package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A running program of the C++ recorder's folder, or its build. */
final class CppProgram {
    static final String FOLDER = "../../recorder";
    private static final int PATIENCE_MINUTES = 4;

    private final Process process;
    private final BufferedReader output;
    private final List<String> lines = new ArrayList<>();

    CppProgram(Object... command) throws IOException {
        process = new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
                .redirectErrorStream(true)
                .start();
        output = process.inputReader(UTF_8);
        var unused = process.onExit()
                .completeOnTimeout(process, PATIENCE_MINUTES, TimeUnit.MINUTES)
                .thenAccept(late -> late.toHandle().destroyForcibly());
    }

    static boolean isInstalled(String tool) {
        try {
            return new ProcessBuilder(tool, "--version").start().onExit().join().exitValue() == 0;
        } catch (IOException e) {
            return false;
        }
    }

    void awaitLine(String part) throws IOException {
        String line;
        do {
            line = output.readLine();
            assertThat(line).as("a line with '%s' after %s", part, lines).isNotNull();
            lines.add(line);
        } while (!line.contains(part));
    }

    /** Closes its input. */
    void quit() throws IOException {
        process.getOutputStream().close();
    }

    /** Gives all that it printed. A sanitizer's report fails here. */
    List<String> finish() throws IOException {
        quit();
        output.lines().forEach(lines::add);
        assertThat(process.onExit().join().exitValue())
                .as(String.join("\n", lines))
                .isZero();
        return lines;
    }
}
