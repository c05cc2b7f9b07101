package dev.tickscope.recording.findings;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.StoredChunk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Works out a session's findings from its chunks, as docs/findings.md describes them. It reads each chunk once, by
 * column, and can be given more as a session grows.
 */
public final class Finder {
    public static final int MAX_OF_A_KIND = 500;
    /** Raise it with any change to what is found, so that findings which were kept are worked out again. */
    public static final int RULES_VERSION = 3;

    private final Level level;
    private final Excuses excuses;
    private final Corrections corrections;
    private final Drops drops;
    private final LoggedErrors errors;
    private final Refusals refusals;
    private final Spikes spikes;
    private final Pawns pawns;
    private final Sweeps sweeps;
    private final List<Rule> rules;
    private long lastTick = Long.MIN_VALUE;
    private boolean hadLateRecords;

    public Finder(Scale scale) {
        level = new Level(scale);
        excuses = new Excuses(scale);
        corrections = new Corrections(scale, excuses);
        drops = new Drops(scale);
        errors = new LoggedErrors(scale);
        refusals = new Refusals(scale);
        spikes = new Spikes(scale);
        var jumps = new Jumps(scale, excuses);
        var stuck = new Stuck(scale);
        var insides = new Insides(scale, level);
        pawns = new Pawns(scale, jumps, stuck, insides);
        sweeps = new Sweeps(pawns, stuck, insides);
        rules = List.of(drops, errors, corrections, insides, stuck, jumps, refusals, spikes);
    }

    /** Takes all the chunks that were stored since the last call. Each type builds on those before it. */
    public void add(List<? extends StoredChunk> chunks) {
        hadLateRecords |= chunks.stream().anyMatch(this::isLate);
        read(chunks, RecordType.SHAPE, level::addShapes);
        read(chunks, RecordType.EVENT, excuses::addEvents);
        read(chunks, RecordType.EVENT, events -> {
            corrections.addEvents(events);
            drops.addEvents(events);
            errors.addEvents(events);
        });
        if (!corrections.hasEvents()) {
            read(chunks, RecordType.MOVE, corrections::addMoves);
        }
        read(chunks, RecordType.DECISION, refusals::addDecisions);
        pawns.place(Stream.concat(corrections.bursts(), refusals.bursts()).map(burst -> burst.worst));
        read(chunks, RecordType.STATE, pawns::addStates);
        pawns.catchUp();
        read(chunks, RecordType.CHECK, checks -> {
            sweeps.addChecks(checks);
            spikes.addChecks(checks);
        });
        spikes.catchUp();
        lastTick = chunks.stream().mapToLong(StoredChunk::lastTick).reduce(lastTick, Math::max);
        excuses.forgetLongBefore(lastTick);
    }

    /** Whether records came after later ticks had been judged. A new finder, given all at once, then does better. */
    public boolean hadLateRecords() {
        return hadLateRecords || corrections.countsTwice();
    }

    /** The other types go back to earlier ticks as a matter of course, to complete their records. */
    private boolean isLate(StoredChunk chunk) {
        return chunk.firstTick() <= lastTick && !chunk.type().lasts() && chunk.type() != RecordType.MOVE;
    }

    /** The worst of each kind, then the second worst of each, and so on, so that no kind crowds out the others. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : rules) {
            int rank = 0;
            for (Burst burst : rule.ranked()) {
                findings.add(describe(rule, burst, ++rank));
            }
        }
        findings.sort(Comparator.comparingInt(Finding::rank).thenComparing(Finding::kind));
        return findings;
    }

    private Finding describe(Rule rule, Burst burst, int rank) {
        Point at = burst.worst.position;
        return new Finding(
                rule.kind,
                rank,
                rule.size(burst),
                rule.title(burst),
                burst.worst.remark,
                burst.firstTick,
                burst.lastTick,
                at == null ? null : at.toList(),
                at == null ? List.of() : level.placesAround(at, burst.worst.record.tick()),
                burst.worst.record);
    }

    private static void read(List<? extends StoredChunk> chunks, RecordType type, Consumer<Rows> reader) {
        chunks.stream()
                .filter(chunk -> chunk.type() == type)
                .sorted(Comparator.comparingLong(StoredChunk::firstTick))
                .forEachOrdered(chunk -> reader.accept(new Rows(new ChunkTable(chunk.bytes()))));
    }
}
