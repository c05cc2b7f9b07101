package dev.tickscope.benchmarks.table;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Prints Markdown, each line as soon as it is known. It is always UTF-8. */
public final class Table {
    private static final Path CPU_INFO = Path.of("/proc/cpuinfo");

    private final PrintStream out;
    private final List<String> notes = new ArrayList<>();

    public Table(OutputStream stream, int ticks, boolean brief) throws IOException {
        out = new PrintStream(stream, true, StandardCharsets.UTF_8);
        out.println(machine() + " The match has " + Figure.count(ticks) + " ticks."
                + (brief ? " This is a brief run, whose figures mean nothing." : ""));
        out.println();
        line("What", "Measured", "Beside", "Ratio", "Target", "Result");
        out.println("|---|---|---|---|---|---|");
    }

    public void add(Figure figure) {
        String ratio = Double.isNaN(figure.ratio()) ? "" : Figure.number(figure.ratio()) + "×";
        line(figure.what(), figure.measured(), figure.beside(), ratio, figure.target(), figure.met() ? "met" : "short");
        if (!figure.note().isEmpty()) {
            notes.add("- " + figure.what() + ": " + figure.note() + ".");
        }
    }

    public void addFailure(String row) {
        line(row, "", "", "", "", "failed");
    }

    public void finish() {
        out.println();
        notes.forEach(out::println);
    }

    private void line(String... cells) {
        out.println("| " + String.join(" | ", cells) + " |");
    }

    private static String machine() throws IOException {
        var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        return system.getAvailableProcessors() + " cores of " + processor().orElse(system.getArch()) + ", "
                + Math.round(system.getTotalMemorySize() / (double) (1 << 30)) + " GiB, " + system.getName() + ", "
                + System.getProperty("java.vm.name") + " " + System.getProperty("java.version") + ".";
    }

    private static Optional<String> processor() throws IOException {
        return Files.isReadable(CPU_INFO)
                ? Files.readAllLines(CPU_INFO).stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst()
                : Optional.empty();
    }
}
