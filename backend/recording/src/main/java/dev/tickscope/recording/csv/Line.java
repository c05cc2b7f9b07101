package dev.tickscope.recording.csv;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.util.BitSet;
import java.util.List;
import tools.jackson.databind.node.StringNode;

/**
 * One row of a file.
 *
 * @param number of the line on which it begins, from 1
 * @param quoted which cells were in quotes
 */
record Line(long number, List<String> cells, BitSet quoted, int characters) {
    /** Empty for a column that the row or the file does not have. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    InvalidInputException wrong(String cause) {
        return new InvalidInputException("line " + number + ": " + cause);
    }

    static String show(String cell) {
        return RecordJson.excerpt(StringNode.valueOf(cell));
    }
}
