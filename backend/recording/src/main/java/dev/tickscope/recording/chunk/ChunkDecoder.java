package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Reads a chunk. All of it is checked here, so that building a row's tree later cannot fail. */
public final class ChunkDecoder {
    private final ChunkHeader header;
    private final Directory directory;
    private final List<JsonNode> wantedLayouts;
    private final Column groupOfRow;
    private final Column ticks;
    private final Column layouts;
    private final Column delays;
    private final List<Column> columns = new ArrayList<>();
    private final long[] cells;
    private final int[] takenFromColumn;
    private int cellsTaken;

    /**
     * The chunk's rows, in the order in which they were written.
     *
     * @throws DamagedChunkException saying what is wrong with the bytes
     */
    public static List<Row> decode(byte[] chunk) {
        return decode(chunk, Projection.EVERYTHING);
    }

    /** The same rows, with only some of their keys. */
    public static List<Row> decode(byte[] chunk, Projection projection) {
        return new ChunkDecoder(chunk, projection).rows();
    }

    private ChunkDecoder(byte[] chunk, Projection projection) {
        header = ChunkHeader.read(chunk);
        ByteBuffer body = ChunkHeader.unpack(chunk);
        directory = Directory.read(body);
        groupOfRow = rowColumn(body, header.rows());
        ticks = rowColumn(body, header.rows());
        layouts = rowColumn(body, header.rows());
        delays = rowColumn(body, header.rows());
        BitSet unused = new BitSet();
        wantedLayouts = projection.apply(directory.layouts(), unused);
        int cellCount = 0;
        while (body.hasRemaining()) {
            boolean wanted = !unused.get(columns.size());
            Column column = Column.read(body, Limits.PARTS - cellCount, wanted);
            require(column.size() > 0 || !wanted, "a column is empty");
            columns.add(column);
            cellCount += column.size();
        }
        cells = new long[cellCount];
        takenFromColumn = new int[columns.size()];
    }

    private List<Row> rows() {
        checkColumns();
        List<Blueprint> blueprints = wantedLayouts.stream()
                .map(layout -> new Blueprint(layout, header.type(), columns, directory.texts(), cells))
                .toList();
        int[] order = Grouping.order(groupOfRow, directory.groups().size());
        Row[] rows = new Row[order.length];
        int parts = 0;
        for (int i = 0; i < order.length; i++) {
            Blueprint blueprint = blueprints.get((int) layouts.get(i));
            parts += blueprint.parts();
            require(parts <= Limits.PARTS, "its rows hold more values than a chunk may");
            long tick = ticks.get(order[i]);
            Directory.Group group = directory.groups().get((int) groupOfRow.get(order[i]));
            rows[order[i]] = new Row(blueprint, group, tick, tick + delays.get(i), cellsTaken);
            takeCells(blueprint);
        }
        require(cellsTaken == cells.length, "its columns hold more values than its rows");
        return List.of(rows);
    }

    private void takeCells(Blueprint blueprint) {
        for (int index : blueprint.columnOfCell) {
            Column column = columns.get(index);
            require(takenFromColumn[index] < column.size(), "a column holds fewer values than its rows");
            cells[cellsTaken++] = column.get(takenFromColumn[index]++);
        }
    }

    private void checkColumns() {
        checkWithin(groupOfRow, 0, directory.groups().size() - 1L, "a row's group is not there");
        checkWithin(layouts, 0, directory.layouts().size() - 1L, "a row's layout is not there");
        checkWithin(ticks, header.firstTick(), header.lastTick(), "a row's tick is outside of its range");
        BitSet integers = new BitSet();
        BitSet decimals = new BitSet();
        for (Column column : columns) {
            if (column.kind.isText()) {
                checkWithin(column, 0, directory.texts().size() - 1L, "a text is not there");
            }
            if (column.kind.isText() && column.kind != Kind.TEXT) {
                checkBigNumbers(column, column.kind == Kind.BIG_INTEGER ? integers : decimals);
            }
        }
    }

    private void checkBigNumbers(Column column, BitSet checked) {
        for (int i = 0; i < column.size(); i++) {
            int text = (int) column.get(i);
            if (!checked.get(text)) {
                checked.set(text);
                require(directory.texts().get(text).length() <= Limits.NUMBER_DIGITS, "a number is too long");
                try {
                    column.kind.value(text, directory.texts());
                } catch (NumberFormatException e) {
                    throw new DamagedChunkException("a number is malformed", e);
                }
            }
        }
    }

    static void checkWithin(Column column, long min, long max, String otherwise) {
        for (int i = 0; i < column.size(); i++) {
            require(column.get(i) >= min && column.get(i) <= max, otherwise);
        }
    }

    static Column rowColumn(ByteBuffer body, int rows) {
        Column column = Column.read(body, rows, true);
        require(column.size() == rows, "it has fewer rows than its header says");
        return column;
    }
}
