package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sorts logged rows into groups, and finds for each row the earlier one that it is most like. Peers mostly repeat each
 * other some ticks apart, so that is another peer's row of the entity with the same floats.
 */
final class RowGroups {
    /** Rows that are expected to be alike. Checks also part by name: a floor probe is nothing like an aim trace. */
    record Group(
            String peer, @Nullable String entity, @Nullable String name, boolean completion) {}

    private record Family(@Nullable String entity, @Nullable String name) {}

    private static final class Members {
        final Group group;
        int[] rows = new int[8];
        int size;
        int changes;

        Members(Group group) {
            this.group = group;
        }

        void add(int row) {
            if (size == rows.length) {
                rows = Arrays.copyOf(rows, 2 * size);
            }
            rows[size++] = row;
        }
    }

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    /** How far past the last like row the next is looked for first, so that the distance stays steady. */
    private static final int NEARBY = 6;

    /** In the order in which columns hold them. */
    final List<Group> groups = new ArrayList<>();
    /** For each row, in written order. */
    final Column groupOfRow;
    /** The rows in grouped order. */
    final int[] order;
    /** For each place in grouped order, that of its like row, or itself. */
    final int[] likeRows;

    private final RowBuffer rows;
    private final Template[] templates;
    private final Map<Group, Members> members = new LinkedHashMap<>();
    private final long[] signatures;
    /** By its signature, a place that may have it. */
    private final int[] placeBySignature;
    /** For each column, a count that goes up for each group in a row that has it. */
    private final int[] sharing;

    private int groupsCounted;
    private int placed;

    RowGroups(RowBuffer rows, Template[] templates, int columns) {
        this.rows = rows;
        this.templates = templates;
        groupOfRow = Column.ofIntegers(rows.rows());
        order = new int[rows.rows()];
        likeRows = new int[rows.rows()];
        signatures = new long[rows.rows()];
        placeBySignature = new int[4 * Integer.highestOneBit(rows.rows())];
        sharing = new int[columns];
        for (int row = 0; row < rows.rows(); row++) {
            members.computeIfAbsent(groupOf(row), Members::new).add(row);
        }
        Map<Family, List<Members>> families = new LinkedHashMap<>();
        members.forEach((group, each) -> families.computeIfAbsent(
                        new Family(group.entity(), group.name()), unused -> new ArrayList<>())
                .add(each));
        families.values().forEach(this::place);
    }

    /** In the order of their first rows. */
    List<Series> series() {
        return members.keySet().stream()
                .map(group -> new Series(group.peer(), group.entity()))
                .distinct()
                .toList();
    }

    private Group groupOf(int row) {
        int nameWord = rows.type == RecordType.CHECK ? templates[row].nameWord : Template.NO_WORD;
        String name = nameWord == Template.NO_WORD ? null : rows.text(rows.word(rows.firstWord(row) + nameWord));
        String entity = rows.entity(row) == RowBuffer.NO_TEXT ? null : rows.text(rows.entity(row));
        return new Group(rows.text(rows.peer(row)), entity, name, rows.isCompletion(row));
    }

    private void place(List<Members> family) {
        if (family.size() > 1) {
            countSharing(family);
            family.forEach(this::sign);
            // The group that changes most often has seen every step, which makes it smooth and so cheap to guess.
            Members smoothest = family.get(0);
            for (Members each : family) {
                smoothest = each.changes > smoothest.changes ? each : smoothest;
            }
            family.remove(smoothest);
            family.add(0, smoothest);
        }
        int first = placed;
        family.forEach(each -> place(each, first));
    }

    /** Leaves {@link #groupsCounted} in {@link #sharing} for the columns that all of the groups have. */
    private void countSharing(List<Members> family) {
        for (Members each : family) {
            groupsCounted++;
            Template last = null;
            for (int i = 0; i < each.size; i++) {
                Template template = templates[each.rows[i]];
                if (template != last) {
                    countSharing(template.floats.columns, each == family.get(0));
                }
                last = template;
            }
        }
    }

    private void countSharing(int[] columns, boolean isFirstGroup) {
        for (int column : columns) {
            if (isFirstGroup || sharing[column] == groupsCounted - 1) {
                sharing[column] = groupsCounted;
            }
        }
    }

    private void sign(Members group) {
        long last = 0;
        for (int i = 0; i < group.size; i++) {
            int row = group.rows[i];
            signatures[row] = signature(row);
            group.changes += signatures[row] == last ? 0 : 1;
            last = signatures[row];
        }
    }

    /** A hash of the low words of the floats in shared columns. Without any it is of the tick, which finds a completion its record. */
    private long signature(int row) {
        Template.Places floats = templates[row].floats;
        int firstWord = rows.firstWord(row);
        long hash = 0;
        for (int i = 0; i < floats.words.length; i++) {
            if (sharing[floats.columns[i]] == groupsCounted) {
                hash = Long.rotateLeft(hash, 23) + (rows.word(firstWord + floats.words[i]) + 1L) * MULTIPLIER;
            }
        }
        return (hash == 0 ? rows.tick(row) + 1 : hash) * MULTIPLIER;
    }

    private void place(Members group, int firstOfFamily) {
        int first = placed;
        int distance = 0;
        for (int i = 0; i < group.size; i++, placed++) {
            int row = group.rows[i];
            order[placed] = row;
            groupOfRow.cells[row] = groups.size();
            if (first > firstOfFamily) {
                distance = distanceToLike(signatures[row], distance, firstOfFamily, first);
            }
            likeRows[placed] = placed - distance;
        }
        for (int place = placed - 1; place >= first; place--) {
            long signature = signatures[order[place]];
            if (!hasSignature(placeBySignature[slotOf(signature)], signature, firstOfFamily, first)) {
                placeBySignature[slotOf(signature)] = place;
            }
        }
        groups.add(group.group);
    }

    /** A row that is like no other keeps the last distance, which costs nothing and may still predict some cells. */
    private int distanceToLike(long signature, int last, int from, int to) {
        if (hasSignature(placed - last, signature, from, to)) {
            return last;
        }
        for (int place = placed - last - 1; place < placed - last + NEARBY; place++) {
            if (hasSignature(place, signature, from, to)) {
                return placed - place;
            }
        }
        int place = placeBySignature[slotOf(signature)];
        return hasSignature(place, signature, from, to) ? placed - place : last;
    }

    private boolean hasSignature(int place, long signature, int from, int to) {
        return place >= from && place < to && signatures[order[place]] == signature;
    }

    private int slotOf(long signature) {
        return (int) (signature >>> Integer.SIZE) & (placeBySignature.length - 1);
    }
}
