package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

import java.nio.ByteBuffer;

/** The cells of one field, and their packing: differences, zigzag, then one plane for each byte of a cell. */
final class Column {
    static final int HEADER_BYTES = 7;
    private static final int MAX_ORDER = 2;

    final Kind kind;
    private long[] cells = new long[0];
    private int size;
    private int reserved;

    Column(Kind kind) {
        this.kind = kind;
    }

    Column(long[] integers) {
        this(Kind.INT64, integers);
    }

    private Column(Kind kind, long[] cells) {
        this.kind = kind;
        this.cells = cells;
        size = cells.length;
    }

    /** Makes room for more cells. Every call comes before {@link #allocate}. */
    void reserve(int count) {
        reserved += count;
    }

    void allocate() {
        cells = new long[reserved];
    }

    void add(long cell) {
        cells[size++] = cell;
    }

    int size() {
        return size;
    }

    long get(int index) {
        return cells[index];
    }

    int maxBytes() {
        return HEADER_BYTES + size * (kind == Kind.FLOAT32 ? Integer.BYTES : Long.BYTES);
    }

    /** Packs the column, which uses up its cells. */
    void write(ByteBuffer out) {
        int order = cheapestOrder();
        int width = (Long.SIZE - Long.numberOfLeadingZeros(takeDifferences(order)) + 7) / Byte.SIZE;
        out.put(kind.code).put((byte) order).put((byte) width).putInt(size);
        for (int plane = 0; plane < width; plane++) {
            int at = out.arrayOffset() + out.position();
            byte[] bytes = out.array();
            for (int i = 0; i < size; i++) {
                bytes[at + i] = (byte) (cells[i] >>> (Byte.SIZE * plane));
            }
            out.position(out.position() + size);
        }
    }

    /** One that is not wanted is passed over, and comes back empty. */
    static Column read(ByteBuffer in, int maxSize, boolean wanted) {
        require(in.remaining() >= HEADER_BYTES, "a column is cut off");
        Kind kind = Kind.ofCode(in.get());
        int order = in.get();
        int width = in.get();
        int size = in.getInt();
        require(order >= 0 && order <= MAX_ORDER && width >= 0 && width <= Long.BYTES, "a column's packing is unknown");
        require(size >= 0 && size <= maxSize, "its columns hold more values than a chunk may");
        require(width * size <= in.remaining(), "a column is cut off");
        if (!wanted) {
            in.position(in.position() + width * size);
            return new Column(kind);
        }
        long[] cells = new long[size];
        for (int plane = 0; plane < width; plane++) {
            int at = in.arrayOffset() + in.position();
            byte[] bytes = in.array();
            for (int i = 0; i < size; i++) {
                cells[i] |= (bytes[at + i] & 0xffL) << (Byte.SIZE * plane);
            }
            in.position(in.position() + size);
        }
        sumDifferences(cells, order);
        return new Column(kind, cells);
    }

    /** Values that hold pack best as differences, and steady motion as differences of differences. */
    private int cheapestOrder() {
        // Leading zeros are the bits saved.
        long savedByValues = 0;
        long savedByChanges = 0;
        long savedByBends = 0;
        long previous = 0;
        long previousChange = 0;
        for (int i = 0; i < size; i++) {
            long change = cells[i] - previous;
            savedByValues += Long.numberOfLeadingZeros(zigzag(cells[i]));
            savedByChanges += Long.numberOfLeadingZeros(zigzag(change));
            savedByBends += Long.numberOfLeadingZeros(zigzag(change - previousChange));
            previous = cells[i];
            previousChange = change;
        }
        if (savedByBends > Math.max(savedByValues, savedByChanges)) {
            return 2;
        }
        return savedByChanges > savedByValues ? 1 : 0;
    }

    /** Returns every bit that any packed cell uses. */
    private long takeDifferences(int order) {
        long used = 0;
        long previous = 0;
        long previousChange = 0;
        for (int i = 0; i < size; i++) {
            long cell = cells[i];
            long change = cell - previous;
            cells[i] = zigzag(order == 0 ? cell : order == 1 ? change : change - previousChange);
            used |= cells[i];
            previous = cell;
            previousChange = change;
        }
        return used;
    }

    private static void sumDifferences(long[] cells, int order) {
        long change = 0;
        long cell = 0;
        for (int i = 0; i < cells.length; i++) {
            long stored = (cells[i] >>> 1) ^ -(cells[i] & 1);
            change = order == 2 ? change + stored : stored;
            cell = order == 0 ? change : cell + change;
            cells[i] = cell;
        }
    }

    private long zigzag(long value) {
        // Only the low half of a float's cell is read, so its differences may wrap at 32 bits.
        long wrapped = kind == Kind.FLOAT32 ? (int) value : value;
        return (wrapped << 1) ^ (wrapped >> 63);
    }
}
