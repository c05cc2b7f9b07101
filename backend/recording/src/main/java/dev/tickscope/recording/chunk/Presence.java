package dev.tickscope.recording.chunk;

import java.util.Arrays;

/**
 * Which row each cell of a column belongs to, and so which cells it can be predicted from. Columns that all layouts use
 * equally often share one. Where a cell lacks a neighbour it has {@link #size}, the place of a column's closing zero.
 */
final class Presence {
    final int size;
    /** For each cell, its counterpart in the last row before that has the column, or else the cell before it. */
    final int[] previous;
    /** For each cell, its counterpart in its row's like row, or else its {@link #previous} one. */
    final int[] like;

    private final int[] rowOfCell;
    private final int[] likeRows;

    /**
     * @param likeRows for each row an earlier one, or itself when it has none
     * @param firstCells scratch space with an entry for each row
     */
    Presence(int[] rowOfCell, int[] likeRows, int[] firstCells) {
        this.rowOfCell = rowOfCell;
        this.likeRows = likeRows;
        size = rowOfCell.length;
        previous = new int[size + 1];
        like = new int[size + 1];
        previous[size] = size;
        like[size] = size;
        int first = 0;
        int firstBefore = 0;
        for (int cell = 0; cell < size; cell++) {
            int row = rowOfCell[cell];
            if (row != rowOfCell[first]) {
                firstBefore = first;
                first = cell;
            }
            firstCells[row] = first;
            int nth = cell - first;
            previous[cell] = firstBefore + nth < first ? firstBefore + nth : cell > 0 ? cell - 1 : size;
            int counterpart = firstCells[likeRows[row]] + nth;
            like[cell] = counterpart < first && rowOfCell[counterpart] == likeRows[row] ? counterpart : previous[cell];
        }
    }

    /** One cell in each row, and no like rows. */
    static Presence ofRows(int rows) {
        int[] each = new int[rows];
        Arrays.setAll(each, row -> row);
        return new Presence(each, each, new int[rows]);
    }

    int row(int cell) {
        return rowOfCell[cell];
    }

    /** For each cell, and one more, its counterpart in another column: in its own row, or else in the like row. */
    long[] counterparts(Column twin, Presence other) {
        if (other == this) {
            return twin.cells;
        }
        long[] found = new long[size + 1];
        int nth = 0;
        int first = 0;
        for (int cell = 0; cell < size; cell++) {
            int row = rowOfCell[cell];
            nth = cell > 0 && rowOfCell[cell - 1] == row ? nth + 1 : 0;
            first = other.firstCellFrom(row, first);
            int own = other.within(row, first + nth);
            found[cell] = twin.cells[own < other.size || likeRows[row] == row ? own : other.cell(likeRows[row], nth)];
        }
        return found;
    }

    /** The cell that is the row's {@code nth} in the column, counted from 0. */
    int cell(int row, int nth) {
        boolean oneEach = row < size && rowOfCell[row] == row && (row == 0 || rowOfCell[row - 1] < row);
        return within(row, (oneEach ? row : search(row, 0, size)) + nth);
    }

    private int within(int row, int cell) {
        return cell < size && rowOfCell[cell] == row ? cell : size;
    }

    /** The first cell of this row or a later one, which is probably soon after {@code from}. */
    private int firstCellFrom(int row, int from) {
        int reach = 0;
        while (from + reach < size && rowOfCell[from + reach] < row) {
            reach = 2 * reach + 1;
        }
        return search(row, from + (reach + 1) / 2, Math.min(size, from + reach));
    }

    private int search(int row, int from, int to) {
        int low = from;
        for (int high = to; low < high; ) {
            int middle = (low + high) >>> 1;
            if (rowOfCell[middle] < row) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
