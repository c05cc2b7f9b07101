package dev.tickscope.recording.findings;

import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.explain.Explanation.RecordReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ticks on which a peer made many times the checks that it made on the ticks around. */
final class Spikes extends Rule {
    private static final int FACTOR = 4;
    private static final int MIN_EXTRA = 100;
    /** How many ticks with checks are judged together, against their median and that of as many before. */
    private static final int WINDOW = 120;
    /** Fewer like checks than this are not worth naming. */
    private static final int NOTABLE_RUN = 10;

    private final Map<String, Peer> peers = new LinkedHashMap<>();

    Spikes(Scale scale) {
        super(FindingKind.SPIKE, scale, 1);
    }

    void addChecks(Rows checks) {
        ChunkTable table = checks.table;
        int[] rows = checks.originals().toArray();
        List<Load> touched = new ArrayList<>();
        for (int start = 0, end = 0; start < rows.length; start = end) {
            int first = rows[start];
            while (end < rows.length && isAlike(checks, first, rows[end])) {
                end++;
            }
            Peer peer = peers.computeIfAbsent(table.series(first).peer(), unused -> new Peer());
            Load load = peer.waiting.computeIfAbsent(table.tick(first), unused -> new Load());
            if (load.add(first, end - start)) {
                touched.add(load);
            }
        }
        IntFunction<@Nullable Point> starts = Point.column(table, "/start");
        touched.forEach(load -> load.remember(checks, starts));
        peers.values().stream().filter(peer -> peer.waiting.size() > WINDOW).forEach(peer -> peer.judge(1));
    }

    /** Judges the ticks that were waiting for more around them. */
    void catchUp() {
        peers.values().forEach(peer -> peer.judge(0));
    }

    @Override
    String title(Burst burst) {
        return (long) size(burst) + " checks on one tick" + times(burst);
    }

    private static boolean isAlike(Rows checks, int first, int row) {
        ChunkTable table = checks.table;
        return table.tick(first) == table.tick(row)
                && table.series(first).equals(table.series(row))
                && checks.name(first).equals(checks.name(row));
    }

    /** One peer's checks on one tick, and the most that have one asker and name. Only a heavy one has an example. */
    private static final class Load {
        int count;
        int most;
        int newRow = -1;

        @Nullable
        RecordReference example;

        @Nullable
        Point position;

        /** Whether it now has an example to remember, and had none from this chunk before. */
        boolean add(int row, int alike) {
            count += alike;
            boolean hadNone = newRow < 0;
            if (alike > most) {
                most = alike;
                newRow = row;
            }
            return hadNone && newRow >= 0;
        }

        void remember(Rows checks, IntFunction<@Nullable Point> starts) {
            if (count >= MIN_EXTRA) {
                example = checks.reference(newRow);
                position = starts.apply(newRow);
            } else {
                most = 0;
            }
            newRow = -1;
        }
    }

    private final class Peer {
        final NavigableMap<Long, Load> waiting = new TreeMap<>();
        final Deque<Integer> earlier = new ArrayDeque<>();

        /** @param spared how many of the latest ticks wait on, as the next chunk may have more of them */
        void judge(int spared) {
            // With the zero, a lone tick is compared with nothing and not with itself.
            int[] counts = IntStream.concat(
                            IntStream.concat(IntStream.of(0), earlier.stream().mapToInt(count -> count)),
                            waiting.values().stream().mapToInt(load -> load.count))
                    .sorted()
                    .toArray();
            int usual = counts[(counts.length - 1) / 2];
            while (waiting.size() > spared) {
                Load load = waiting.pollFirstEntry().getValue();
                if (load.example != null && load.count >= Math.max(FACTOR * usual, usual + MIN_EXTRA)) {
                    add(new Occurrence(load.example, load.count, remark(load, load.example, usual), load.position));
                }
                earlier.add(load.count);
                if (earlier.size() > WINDOW) {
                    earlier.remove();
                }
            }
        }

        private static String remark(Load load, RecordReference example, int usual) {
            String name = example.name() == null ? "alike" : "'" + example.name() + "'";
            return example.peer() + " usually makes " + usual + "."
                    + (load.most < NOTABLE_RUN ? "" : " " + load.most + " of these are " + name + ".");
        }
    }
}
