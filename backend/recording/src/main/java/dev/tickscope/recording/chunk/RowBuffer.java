package dev.tickscope.recording.chunk;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one type, logged as they are written. All sorting and packing is left to the encoder, which may run on
 * another thread.
 */
final class RowBuffer {
    static final int NO_TEXT = -1;

    // The cells that come before a row's values.
    private static final int TICK = 0;
    private static final int KNOWN_AT = 1;
    private static final int PEER = 2;
    private static final int ENTITY = 3;
    private static final int COMPLETION = 4;
    private static final int HEAD_CELLS = 5;

    private static final int SPARE = 64;
    private static final int RECENT_TEXTS = 1024;
    private static final int KEPT_LAYOUT_NODES = 50_000;
    private static final int REUSED_ARRAYS = 2;

    final RecordType type;

    private final Layouts layouts;
    /** The cells of earlier buffers that have been encoded. They run to megabytes, which are slow to allocate. */
    private final Queue<long[]> reusable;
    /** By a text's hash, where in {@link #texts} it may be already. */
    private final int[] recentTexts;

    private long[] cells;
    private String[] texts;
    private int[] starts;
    private Layout[] layoutOfRow;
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
    private int node;

    RowBuffer(RecordType type) {
        this.type = type;
        layouts = new Layouts();
        reusable = new ArrayBlockingQueue<>(REUSED_ARRAYS);
        recentTexts = new int[RECENT_TEXTS];
        cells = new long[SPARE];
        texts = new String[SPARE];
        starts = new int[SPARE];
        layoutOfRow = new Layout[SPARE];
    }

    /** An empty buffer that goes on from a full one, with room for about as much. */
    RowBuffer(RowBuffer full) {
        type = full.type;
        layouts = full.layouts.size() > KEPT_LAYOUT_NODES ? new Layouts() : full.layouts;
        reusable = full.reusable;
        recentTexts = full.recentTexts;
        long[] used = reusable.poll();
        cells = used == null ? new long[roomFor(full.cellsKept)] : used;
        texts = new String[roomFor(full.textsKept)];
        starts = new int[roomFor(full.rows)];
        layoutOfRow = new Layout[starts.length];
    }

    /** Opens a row, dropping the values of one that was never ended. */
    void beginRow() {
        cellCount = cellsKept + HEAD_CELLS;
        textCount = textsKept;
        rowCharacters = 0;
        node = Layouts.EMPTY;
        if (cellCount > cells.length) {
            cells = Arrays.copyOf(cells, 2 * cellCount);
        }
    }

    /** Says where the open row belongs, at any time before its end. */
    void place(long tick, String peer, @Nullable String entity) {
        cells[cellsKept + TICK] = tick;
        cells[cellsKept + KNOWN_AT] = tick;
        cells[cellsKept + PEER] = indexOf(peer);
        cells[cellsKept + ENTITY] = entity == null ? NO_TEXT : indexOf(entity);
        cells[cellsKept + COMPLETION] = 0;
    }

    /** Moves the open row, once placed, to the tick of the record that it completes. */
    void completes(long firstTick) {
        cells[cellsKept + TICK] = firstTick;
        cells[cellsKept + COMPLETION] = 1;
    }

    void step(Step step, @Nullable String key) {
        node = layouts.after(node, step, key);
    }

    void add(long cell) {
        if (cellCount == cells.length) {
            cells = Arrays.copyOf(cells, 2 * cellCount);
        }
        cells[cellCount++] = cell;
    }

    void add(String text) {
        add(indexOf(text));
    }

    private int indexOf(String text) {
        rowCharacters += text.length();
        int slot = text.hashCode() & (RECENT_TEXTS - 1);
        int index = recentTexts[slot];
        return index < textCount && text.equals(texts[index]) ? index : append(text, slot);
    }

    private int append(String text, int slot) {
        if (textCount == texts.length) {
            texts = Arrays.copyOf(texts, 2 * textCount);
        }
        recentTexts[slot] = textCount;
        texts[textCount] = text;
        return textCount++;
    }

    void endRow() {
        Layout layout = layouts.get(node);
        if (!layout.isClosed()) {
            throw new IllegalStateException("end() needs a record whose objects and lists are closed");
        }
        long size = rowCharacters + layout.keyCharacters;
        if (layout.parts > Limits.RECORD_PARTS || size > Limits.RECORD_CHARACTERS) {
            throw tooLarge();
        }
        if (rows == starts.length) {
            starts = Arrays.copyOf(starts, 2 * rows);
            layoutOfRow = Arrays.copyOf(layoutOfRow, 2 * rows);
        }
        starts[rows] = cellsKept;
        layoutOfRow[rows++] = layout;
        completions += (int) cells[cellsKept + COMPLETION];
        parts += layout.parts;
        characters += size;
        cellsKept = cellCount;
        textsKept = textCount;
    }

    private InvalidInputException tooLarge() {
        return new InvalidInputException("the " + type.jsonName() + " on tick " + cells[cellsKept + TICK]
                + " is too large: a record holds at most " + Limits.RECORD_PARTS + " values and brackets, and "
                + Limits.RECORD_CHARACTERS + " characters");
    }

    /** Says that the rows will not be read again. Any thread may. */
    void release() {
        reusable.offer(cells);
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

    long tick(int row) {
        return cells[starts[row] + TICK];
    }

    long knownAt(int row) {
        return cells[starts[row] + KNOWN_AT];
    }

    int peer(int row) {
        return (int) cells[starts[row] + PEER];
    }

    /** Its index among the texts, or {@link #NO_TEXT}. */
    int entity(int row) {
        return (int) cells[starts[row] + ENTITY];
    }

    boolean isCompletion(int row) {
        return cells[starts[row] + COMPLETION] != 0;
    }

    Layout layout(int row) {
        return layoutOfRow[row];
    }

    /** Where its values begin. */
    int firstCell(int row) {
        return starts[row] + HEAD_CELLS;
    }

    long cell(int index) {
        return cells[index];
    }

    int texts() {
        return textsKept;
    }

    /** A text may have more than one index. */
    String text(int index) {
        return texts[index];
    }

    private static int roomFor(int count) {
        return count + count / 8 + SPARE;
    }
}
