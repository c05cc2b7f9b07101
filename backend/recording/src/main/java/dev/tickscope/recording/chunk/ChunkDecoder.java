package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

import java.util.BitSet;
import java.util.List;

/** Reads a chunk. All of it is checked here, so that building a row's tree later cannot fail. */
public final class ChunkDecoder {
    private final Body body;
    private final BitSet checkedColumns = new BitSet();
    private final BitSet checkedIntegers = new BitSet();
    private final BitSet checkedDecimals = new BitSet();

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
        return new ChunkDecoder(chunk).rows(projection);
    }

    private ChunkDecoder(byte[] chunk) {
        body = new Body(chunk);
    }

    private List<Row> rows(Projection projection) {
        List<Blueprint> blueprints = projection.apply(body.directory.layouts()).stream()
                .map(layout -> new Blueprint(layout, body, this::checked))
                .toList();
        Row[] rows = new Row[body.order.length];
        for (int place = 0; place < rows.length; place++) {
            int row = body.order[place];
            long tick = body.ticks.cells[row];
            Directory.Group group = body.directory.groups().get((int) body.groups.cells[row]);
            rows[row] =
                    new Row(blueprints.get(body.layouts[place]), group, tick, tick + body.delays.cells[place], place);
        }
        return List.of(rows);
    }

    private Column checked(int index) {
        Column column = body.column(index);
        if (column.kind.isText() && column.kind != Kind.TEXT && !checkedColumns.get(index)) {
            checkedColumns.set(index);
            checkBigNumbers(column, column.kind == Kind.BIG_INTEGER ? checkedIntegers : checkedDecimals);
        }
        return column;
    }

    private void checkBigNumbers(Column column, BitSet checked) {
        List<String> texts = body.directory.texts();
        for (int i = 0; i < column.size(); i++) {
            int text = (int) column.get(i);
            if (!checked.get(text)) {
                checked.set(text);
                require(texts.get(text).length() <= Limits.NUMBER_DIGITS, "a number is too long");
                try {
                    column.kind.value(text, texts);
                } catch (NumberFormatException e) {
                    throw new DamagedChunkException("a number is malformed", e);
                }
            }
        }
    }
}
