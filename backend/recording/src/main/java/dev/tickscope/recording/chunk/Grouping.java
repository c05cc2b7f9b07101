package dev.tickscope.recording.chunk;

/** The order in which columns hold rows: group by group, so that each value follows the one that it is most like. */
final class Grouping {
    private Grouping() {}

    /** The rows, sorted by their groups and otherwise kept in order. */
    static int[] order(Column groupOfRow, int groups) {
        int[] next = new int[groups + 1];
        for (int row = 0; row < groupOfRow.size(); row++) {
            next[(int) groupOfRow.get(row) + 1]++;
        }
        for (int group = 0; group < groups; group++) {
            next[group + 1] += next[group];
        }
        int[] order = new int[groupOfRow.size()];
        for (int row = 0; row < order.length; row++) {
            order[next[(int) groupOfRow.get(row)]++] = row;
        }
        return order;
    }
}
