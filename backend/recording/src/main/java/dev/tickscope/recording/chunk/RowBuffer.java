package dev.tickscope.recording.chunk;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one type, logged as they are written. All sorting, hashing and packing is left to the encoder, which may
 * run on another thread.
 */
final class RowBuffer {
    /** A row without its values, which are the cells from {@code firstCell} on. */
    record Entry(
            long tick,
            long knownAt,
            String peer,
            @Nullable String entity,
            boolean completion,
            Layout layout,
            int firstCell) {}

    private static final int SPARE = 64;

    final RecordType type;
    private final Layout emptyLayout = new Layout();

    private Entry[] entries;
    private long[] cells;
    private String[] texts;
    private int rows;
    private int completions;
    private int parts;
    private long characters;

    // What the finished rows use; the open row's values follow.
    private int cellsKept;
    private int textsKept;

    private int cellCount;
    private int textCount;
    private long rowCharacters;

    RowBuffer(RecordType type) {
        this(type, 0, 0, 0);
    }

    private RowBuffer(RecordType type, int rows, int cells, int texts) {
        this.type = type;
        this.entries = new Entry[roomFor(rows)];
        this.cells = new long[roomFor(cells)];
        this.texts = new String[roomFor(texts)];
    }

    /** An empty buffer with room for about as much as this one holds. */
    RowBuffer successor() {
        return new RowBuffer(type, rows, cellsKept, textsKept);
    }

    /** Opens a row, dropping the values of one that was never ended. */
    Layout beginRow() {
        cellCount = cellsKept;
        textCount = textsKept;
        rowCharacters = 0;
        return emptyLayout;
    }

    void add(long cell) {
        if (cellCount == cells.length) {
            cells = Arrays.copyOf(cells, 2 * cellCount);
        }
        cells[cellCount++] = cell;
    }

    void add(String text) {
        if (textCount == texts.length) {
            texts = Arrays.copyOf(texts, 2 * textCount);
        }
        rowCharacters += text.length();
        add(textCount);
        texts[textCount++] = text;
    }

    void endRow(long tick, long knownAt, String peer, @Nullable String entity, boolean completion, Layout layout) {
        long size = rowCharacters + layout.keyCharacters + peer.length() + (entity == null ? 0 : entity.length());
        if (layout.parts > Limits.RECORD_PARTS || size > Limits.RECORD_CHARACTERS) {
            throw new InvalidInputException("the " + type.jsonName() + " on tick " + tick + " is too large: a record"
                    + " holds at most " + Limits.RECORD_PARTS + " values and brackets, and "
                    + Limits.RECORD_CHARACTERS + " characters");
        }
        if (rows == entries.length) {
            entries = Arrays.copyOf(entries, 2 * rows);
        }
        entries[rows++] = new Entry(tick, knownAt, peer, entity, completion, layout, cellsKept);
        completions += completion ? 1 : 0;
        parts += layout.parts;
        characters += size;
        cellsKept = cellCount;
        textsKept = textCount;
    }

    boolean isFull() {
        return rows == Limits.ROWS || parts >= Limits.CUT_PARTS || characters >= Limits.CUT_CHARACTERS;
    }

    int rows() {
        return rows;
    }

    int completions() {
        return completions;
    }

    Entry entry(int row) {
        return entries[row];
    }

    long cell(int index) {
        return cells[index];
    }

    String text(int cellIndex) {
        return texts[(int) cells[cellIndex]];
    }

    private static int roomFor(int count) {
        return count + count / 8 + SPARE;
    }
}
