package dev.tickscope.app.durability;

import dev.tickscope.app.fuzz.Fuzzing;
import dev.tickscope.app.fuzz.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "durability", description = "Run the long forms of the durability tests, and print their figures.")
public final class LongForms implements Callable<Integer> {
    @Parameters(
            paramLabel = "PART",
            description = "kills, soak, or a parser: chunk, tickrec, where, packet, viewer, ingest. Default: all")
    List<String> parts = new ArrayList<>();

    @Option(names = "--kills", description = "Default: ${DEFAULT-VALUE}")
    int kills = 20;

    @Option(names = "--soak-seconds", description = "Default: ${DEFAULT-VALUE}")
    int soakSeconds = 300;

    @Option(names = "--fuzz-seconds", description = "For each parser. Default: ${DEFAULT-VALUE}")
    int fuzzSeconds = 180;

    @Option(names = "--work", description = "Where logs, data and findings are left. Default: ${DEFAULT-VALUE}")
    Path work = Path.of("backend/app/target/durability");

    @Option(names = "--help", usageHelp = true)
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new LongForms()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Path folder = Files.createTempDirectory(Files.createDirectories(work.toAbsolutePath()), "run");
        Map<String, Callable<String>> all = new LinkedHashMap<>();
        all.put("kills", () -> Kills.run(folder.resolve("kills"), kills));
        all.put("soak", () -> soak(folder.resolve("soak")));
        for (Target target : Target.values()) {
            all.put(target.word(), () -> Fuzzing.run(target, Duration.ofSeconds(fuzzSeconds), folder));
        }
        if (!all.keySet().containsAll(parts)) {
            System.err.println("each part must be one of " + all.keySet());
            return CommandLine.ExitCode.USAGE;
        }
        for (String part : parts.isEmpty() ? all.keySet() : parts) {
            long start = System.nanoTime();
            String figures = all.get(part).call();
            System.out.printf("%-8s %s (took %.0f s)%n", part, figures, (System.nanoTime() - start) / 1e9);
        }
        return CommandLine.ExitCode.OK;
    }

    private String soak(Path folder) throws Exception {
        try (var service = new ServiceProcess(folder, false)) {
            String figures = Soak.run(service.api, Duration.ofSeconds(soakSeconds));
            service.assertNoComplaint();
            return figures;
        }
    }
}
