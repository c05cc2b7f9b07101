package dev.tickscope.recording.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Presence} of a chunk's value columns from its layouts, in time linear in its cells. */
final class Presences {
    /** The columns that the layouts so far have used alike: a node in a trie of the layouts that use a column. */
    private static final class Usage {
        final @Nullable Usage before;
        final int layout;
        final int cells;

        @Nullable
        Usage next;

        int[] rowOfCell = NO_ROWS;
        int filled;
        boolean isFinal;

        @Nullable
        Presence presence;

        Usage(@Nullable Usage before, int layout, int cells) {
            this.before = before;
            this.layout = layout;
            this.cells = cells;
        }

        Usage usedAgainBy(int user, int rows) {
            if (next == null || next.layout != user) {
                next = new Usage(this, user, cells + rows);
            }
            return next;
        }
    }

    private static final int[] NO_ROWS = {};

    private final Usage[] usageOfColumn;
    private final int[] likeRows;
    private final int[] scratch;

    /** Rows are in grouped order. */
    Presences(int columns, List<int[]> columnsOfLayout, int[] layoutOfRow, int[] likeRows) {
        this.likeRows = likeRows;
        scratch = new int[likeRows.length];
        int[] rowsOfLayout = new int[columnsOfLayout.size()];
        for (int layout : layoutOfRow) {
            rowsOfLayout[layout]++;
        }
        usageOfColumn = new Usage[columns];
        Arrays.fill(usageOfColumn, new Usage(null, -1, 0));
        for (int layout = 0; layout < rowsOfLayout.length; layout++) {
            for (int column : columnsOfLayout.get(layout)) {
                usageOfColumn[column] = usageOfColumn[column].usedAgainBy(layout, rowsOfLayout[layout]);
            }
        }
        Usage[][] usagesOfLayout = usagesOfLayouts(rowsOfLayout.length);
        for (int row = 0; row < layoutOfRow.length; row++) {
            for (Usage usage : usagesOfLayout[layoutOfRow[row]]) {
                usage.rowOfCell[usage.filled++] = row;
            }
        }
    }

    private Usage[][] usagesOfLayouts(int layouts) {
        List<List<Usage>> usages = new ArrayList<>();
        for (int layout = 0; layout < layouts; layout++) {
            usages.add(new ArrayList<>());
        }
        for (Usage usage : usageOfColumn) {
            if (!usage.isFinal) {
                usage.isFinal = true;
                usage.rowOfCell = new int[usage.cells];
                for (Usage use = usage; use.before != null; use = use.before) {
                    usages.get(use.layout).add(usage);
                }
            }
        }
        return usages.stream().map(each -> each.toArray(Usage[]::new)).toArray(Usage[][]::new);
    }

    int size(int column) {
        return usageOfColumn[column].cells;
    }

    Presence of(int column) {
        Usage usage = usageOfColumn[column];
        if (usage.presence == null) {
            usage.presence = new Presence(usage.rowOfCell, likeRows, scratch);
        }
        return usage.presence;
    }
}
