package dev.tickscope.recording.findings;

import dev.tickscope.recording.chunk.ChunkTable;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The corrections that a player could see, by how far they moved the pawn. */
final class Corrections extends Rule {
    static final String EVENT = "correction";
    private static final double VISIBLE_CM = 1;
    /** A smaller one is listed even beside a respawn, which it is then unlikely to be about. */
    private static final double RELOCATION_CM = 100;

    private final Excuses excuses;
    private boolean hasEvents;
    private boolean hasMoves;

    Corrections(Scale scale, Excuses excuses) {
        super(FindingKind.CORRECTION, scale, 1);
        this.excuses = excuses;
    }

    void addEvents(Rows events) {
        IntToDoubleFunction snaps = events.table.numbers("/fields/snap");
        IntToDoubleFunction errors = events.table.numbers("/fields/error");
        IntFunction<@Nullable String> summaries = events.table.texts("/fields/summary");
        IntFunction<@Nullable String> causes = events.table.texts("/fields/cause");
        for (int row : events.inTickOrder(row -> events.name(row).equalsIgnoreCase(EVENT))) {
            hasEvents = true;
            double snap = snaps.applyAsDouble(row);
            double size = Double.isFinite(snap) ? snap : errors.applyAsDouble(row);
            boolean measured = Double.isFinite(size);
            if (!measured || isTrouble(events.table, row, size, causes.apply(row))) {
                String summary = Objects.requireNonNullElse(summaries.apply(row), "");
                add(new Occurrence(events.reference(row), measured ? size : 0, summary, null));
            }
        }
    }

    /** For a game that records no correction events: how far apart the two sides' results were. */
    void addMoves(Rows moves) {
        ChunkTable table = moves.table;
        IntFunction<@Nullable String> outcomes = table.texts("/outcome");
        int[] rows = IntStream.range(0, table.size())
                .filter(row -> "corrected".equals(outcomes.apply(row)))
                .toArray();
        if (rows.length == 0) {
            return;
        }
        IntFunction<@Nullable Point> clients = Point.column(table, "/fields/client/position");
        IntFunction<@Nullable Point> servers = Point.column(table, "/fields/server/position");
        for (int row : rows) {
            Point client = clients.apply(row);
            Point server = servers.apply(row);
            double size =
                    client == null || server == null ? 0 : client.minus(server).length();
            if (size == 0 || isTrouble(table, row, size, null)) {
                hasMoves = true;
                add(new Occurrence(moves.reference(row), size, "", client));
            }
        }
    }

    private boolean isTrouble(ChunkTable table, int row, double size, @Nullable String cause) {
        return size > scale.cm(RELOCATION_CM)
                ? !excuses.explainCorrection(table.series(row), table.tick(row), "serverEffect".equals(cause))
                : size >= scale.cm(VISIBLE_CM);
    }

    boolean hasEvents() {
        return hasEvents;
    }

    /** Whether moves stood in for events that have come since. */
    boolean countsTwice() {
        return hasEvents && hasMoves;
    }

    @Override
    String title(Burst burst) {
        return (size(burst) > 0 ? "Snapped " + scale.length(size(burst)) : "Corrected") + times(burst);
    }
}
