package dev.tickscope.app;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import picocli.CommandLine.Help.Ansi;

/** Says how long work is going: in one line that a terminal keeps rewriting, and in a line now and then for a log. */
final class Progress implements AutoCloseable {
    private static final Duration TERMINAL_INTERVAL = Duration.ofMillis(500);
    private static final Duration LOG_INTERVAL = Duration.ofSeconds(10);

    private final PrintWriter err;
    private final boolean terminal;
    private final LongSupplier nanoClock;
    private final long start;
    private long lastShown;
    private int width;

    Progress(PrintWriter err, boolean terminal, LongSupplier nanoClock) {
        this.err = err;
        this.terminal = terminal;
        this.nanoClock = nanoClock;
        this.start = nanoClock.getAsLong();
        this.lastShown = start;
    }

    static Progress to(PrintWriter err) {
        // Java can only tell whether standard input and output are a terminal, which they still are after 2>log.
        return new Progress(err, Ansi.AUTO.enabled() && !Files.isRegularFile(Path.of("/dev/stderr")), System::nanoTime);
    }

    /** Since it was made. */
    double seconds() {
        return (nanoClock.getAsLong() - start) / 1e9;
    }

    /** Work that is soon done shows nothing. */
    synchronized void show(Supplier<String> state) {
        long now = nanoClock.getAsLong();
        if (now - lastShown < (terminal ? TERMINAL_INTERVAL : LOG_INTERVAL).toNanos()) {
            return;
        }
        lastShown = now;
        String line = "[" + (int) seconds() + " s] " + state.get();
        if (terminal) {
            clear();
            err.print(line);
            width = line.length();
        } else {
            err.println(line);
        }
        err.flush();
    }

    /** Makes room for other output. */
    synchronized void clear() {
        if (width > 0) {
            err.print("\r" + " ".repeat(width) + "\r");
            err.flush();
            width = 0;
        }
    }

    @Override
    public void close() {
        clear();
    }
}
