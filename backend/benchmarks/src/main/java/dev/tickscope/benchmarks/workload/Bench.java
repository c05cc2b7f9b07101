package dev.tickscope.benchmarks.workload;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** What the rows share. Each thing is made when a row first asks for it, so a row that runs alone pays only for its own. */
public final class Bench implements AutoCloseable {
    private static final int WARM_UP_TICKS = 1800;
    private static final int TEN_SECONDS = 10 * ReferenceMatch.TICK_RATE;

    /**
     * @param root the repository
     * @param ticks the match's length
     */
    public record Options(Path root, @Nullable Path levels, int ticks, boolean brief) {}

    private final Options options;
    private final ReferenceMatch reference;
    private final Path folder;
    private final Map<Integer, Stored> shorter = new HashMap<>();
    private @Nullable LocalService service;
    private @Nullable LocalService scratch;
    private @Nullable SmallHeapService smallHeap;
    private @Nullable Stored match;
    private @Nullable Stored longMatch;
    private double @Nullable [] unrecorded;
    private long databaseBytes;

    public Bench(Options options, ReferenceMatch reference, Path parent) throws IOException {
        this.options = options;
        this.reference = reference;
        folder = Files.createTempDirectory(parent, "tickscope-benchmarks").toAbsolutePath();
    }

    public Options options() {
        return options;
    }

    public ReferenceMatch reference() {
        return reference;
    }

    /** An amount of work: so much, or the least in a brief run. */
    public int amount(int full, int brief) {
        return options.brief ? brief : full;
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    /** Has the match, and then its shorter versions. */
    public LocalService service() {
        if (service == null) {
            service = new LocalService(file("match"));
        }
        return service;
    }

    /** Takes what would otherwise swell the match's database. */
    public LocalService scratch() {
        if (options.brief) {
            return service();
        }
        if (scratch == null) {
            scratch = new LocalService(file("scratch"));
        }
        return scratch;
    }

    public SmallHeapService smallHeap() throws IOException {
        if (smallHeap == null) {
            smallHeap = new SmallHeapService(
                    options.root.resolve("backend/app/target/tickscope.jar"), file("small-heap"), options.brief);
        }
        return smallHeap;
    }

    public Stored match() throws IOException, InterruptedException {
        if (match == null) {
            if (!options.brief) {
                reference.record(scratch().api(), Math.min(WARM_UP_TICKS, options.ticks));
            }
            match = reference.record(service().api(), options.ticks);
            databaseBytes = service().databaseBytes();
        }
        return match;
    }

    /** The size of the file at the moment when the match, its only session, was complete. */
    public long databaseBytes() throws IOException, InterruptedException {
        match();
        return databaseBytes;
    }

    public Path matchFile() throws IOException, InterruptedException {
        Path file = file("match.tickrec");
        if (!Files.exists(file)) {
            Stored session = match();
            service().api().export(session, file);
        }
        return file;
    }

    public Stored tenth() throws IOException, InterruptedException {
        return beginning(options.ticks / 10);
    }

    public Stored tenSeconds() throws IOException, InterruptedException {
        return beginning(Math.min(TEN_SECONDS, options.ticks));
    }

    private Stored beginning(int ticks) throws IOException, InterruptedException {
        shorter.put(options.ticks, match());
        Stored session = shorter.get(ticks);
        if (session == null) {
            session = reference.record(service().api(), ticks);
            shorter.put(ticks, session);
        }
        return session;
    }

    /** Ten times the match, or twice in a brief run. It is in {@link #smallHeap}. */
    public Stored longMatch() throws IOException, InterruptedException {
        if (longMatch == null) {
            longMatch = reference.record(smallHeap().api(), options.ticks * amount(10, 2));
        }
        return longMatch;
    }

    /** How long the match takes to reach a tick, or its end, with recording off. */
    public double unrecordedSeconds(int tick) {
        if (unrecorded == null) {
            reference.simulateUnrecorded(amount(Math.min(WARM_UP_TICKS, options.ticks), 1));
            unrecorded = reference.simulateUnrecorded(options.ticks);
        }
        return unrecorded[tick];
    }

    @Override
    public void close() throws IOException {
        if (smallHeap != null) {
            smallHeap.close();
        }
        Stream.of(service, scratch).filter(Objects::nonNull).forEach(LocalService::close);
        FileSystemUtils.deleteRecursively(folder);
    }
}
