package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** An opened chunk. What places its rows is unpacked and checked at once, and a value column when it is asked for. */
final class Body {
    private static final int GROUPS = 0;
    private static final int TICKS = 1;
    private static final int LAYOUTS = 2;
    private static final int DELAYS = 3;
    private static final int LIKES = 4;
    private static final int ROW_COLUMNS = 5;

    final ChunkHeader header;
    final Directory directory;
    // In written order.
    final Column groups;
    final Column ticks;
    /** The rows in grouped order, which the rest is in. */
    final int[] order;

    final int[] layouts;
    final Column delays;

    private final byte[] bytes;
    private final int[] firstTokens;
    private final int[] firstBits;
    private final Presences presences;
    private final @Nullable Column[] values;

    /** @throws DamagedChunkException here or when a damaged column is first read */
    Body(byte[] chunk) {
        header = ChunkHeader.read(chunk);
        var body = ChunkHeader.unpack(chunk);
        directory = Directory.read(body);
        require(directory.packings().size() >= ROW_COLUMNS, "it has no rows");
        int start = body.arrayOffset() + body.position();
        bytes = body.array();
        values = new Column[directory.packings().size() - ROW_COLUMNS];
        firstTokens = new int[directory.packings().size()];
        firstBits = new int[firstTokens.length];
        locateColumns(start, start + body.remaining());

        Presence eachRow = Presence.ofRows(header.rows());
        groups = unpack(GROUPS, eachRow, null);
        checkWithin(groups, 0, directory.groups().size() - 1L, "a row's group is not there");
        order = Grouping.order(groups, directory.groups().size());
        ticks = unpack(TICKS, eachRow, null);
        checkWithin(ticks, header.firstTick(), header.lastTick(), "a row's tick is outside of its range");
        layouts = layouts(unpack(LAYOUTS, eachRow, null));
        delays = unpack(DELAYS, eachRow, null);
        presences = new Presences(values.length, columnsOfLayouts(), layouts, likeRows(unpack(LIKES, eachRow, null)));
    }

    int columns() {
        return values.length;
    }

    Kind kind(int column) {
        return directory.packings().get(ROW_COLUMNS + column).kind();
    }

    Presence presence(int column) {
        return presences.of(column);
    }

    Column column(int index) {
        Column column = values[index];
        if (column == null) {
            column = unpack(ROW_COLUMNS + index, presence(index), twinsOf(index));
            if (column.kind.isText()) {
                checkWithin(column, 0, directory.texts().size() - 1L, "a text is not there");
            }
            values[index] = column;
        }
        return column;
    }

    private long @Nullable [] twinsOf(int column) {
        int twin = twinOf(column);
        if (twin == Packing.NO_TWIN) {
            return null;
        }
        require(twin < values.length && twinOf(twin) == Packing.NO_TWIN, "a column's twin is not there, or has one");
        return presence(column).counterparts(column(twin), presence(twin));
    }

    private int twinOf(int column) {
        return directory.packings().get(ROW_COLUMNS + column).twin();
    }

    private Column unpack(int index, Presence presence, long @Nullable [] twins) {
        Packing packing = directory.packings().get(index);
        require(index >= ROW_COLUMNS || packing.kind() == Kind.INT64, "a column's packing is unknown");
        Column column = new Column(packing.kind(), packing.decimals(), presence.size);
        new ColumnUnpacker(bytes, packing, firstTokens[index], firstBits[index])
                .unpack(new Predictor(column, presence, twins));
        return column;
    }

    private void locateColumns(int start, int end) {
        long at = start;
        for (int index = 0; index < firstTokens.length; index++) {
            firstTokens[index] = (int) at;
            at += directory.packings().get(index).tokens();
        }
        for (int index = 0; index < firstBits.length; index++) {
            firstBits[index] = (int) at;
            at += directory.packings().get(index).bits();
        }
        require(at == end, "its columns do not fill its body");
    }

    private int[] layouts(Column column) {
        checkWithin(column, 0, directory.layouts().size() - 1L, "a row's layout is not there");
        int[] parts = directory.layouts().stream().mapToInt(Body::partsOf).toArray();
        int[] found = new int[column.size()];
        long total = 0;
        for (int row = 0; row < found.length; row++) {
            found[row] = (int) column.cells[row];
            total += parts[found[row]];
        }
        require(total <= Limits.PARTS, "its rows hold more values than a chunk may");
        return found;
    }

    private static int partsOf(JsonNode layout) {
        int parts = 1;
        for (JsonNode part : layout) {
            parts += partsOf(part);
        }
        return parts;
    }

    private List<int[]> columnsOfLayouts() {
        List<int[]> columns = new ArrayList<>();
        for (JsonNode layout : directory.layouts()) {
            IntStream.Builder used = IntStream.builder();
            addColumns(layout, used);
            columns.add(used.build().toArray());
        }
        return columns;
    }

    private void addColumns(JsonNode layout, IntStream.Builder used) {
        if (layout.isContainer()) {
            layout.forEach(part -> addColumns(part, used));
        } else if (!layout.isString() && !layout.isNull()) {
            int column = layout.isInt() ? layout.intValue() : -1;
            require(column >= 0 && column < values.length, "a layout names a column that is not there");
            used.add(column);
        }
    }

    private static int[] likeRows(Column distances) {
        int[] rows = new int[distances.size()];
        for (int row = 0; row < rows.length; row++) {
            require(distances.cells[row] >= 0 && distances.cells[row] <= row, "a row is like one that is not there");
            rows[row] = row - (int) distances.cells[row];
        }
        return rows;
    }

    private static void checkWithin(Column column, long min, long max, String otherwise) {
        for (int i = 0; i < column.size(); i++) {
            require(column.cells[i] >= min && column.cells[i] <= max, otherwise);
        }
    }
}
