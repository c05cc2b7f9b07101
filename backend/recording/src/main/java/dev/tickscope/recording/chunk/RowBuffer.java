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

    // The parts of a row's head.
    private static final int TICK = 0;
    private static final int KNOWN_AT = 1;
    private static final int PEER = 2;
    private static final int ENTITY = 3;
    private static final int COMPLETION = 4;
    private static final int FIRST_WORD = 5;
    private static final int HEAD = 6;

    private static final int SPARE = 64;
    private static final int RECENT_TEXTS = 1024;
    private static final int KEPT_LAYOUT_NODES = 50_000;
    private static final int REUSED_ARRAYS = 2;
    private static final int MAX_SLACK = 4;

    final RecordType type;

    /** Counts the writer's chunks of this type, from 1. */
    private final long serial;

    private final Layouts layouts;
    /** The words of earlier buffers that have been encoded. They run to megabytes, which are slow to allocate. */
    private final Queue<int[]> reusable;
    /** By a text's hash, where in {@link #texts} it may be already. */
    private final int[] recentTexts;

    /** The values of all rows. A {@linkplain Kind#isWide wide} one takes two, the low half first. */
    private int[] words;

    private long[] heads;
    private String[] texts;
    private Layout[] layoutOfRow;
    private int rows;
    private int completions;
    private int parts;
    private long characters;

    // What the finished rows use; the open row's values follow.
    private int wordsKept;
    private int textsKept;

    private int wordCount;
    private int textCount;
    private long rowCharacters;
    private int node;

    RowBuffer(RecordType type) {
        this.type = type;
        serial = 1;
        layouts = new Layouts();
        reusable = new ArrayBlockingQueue<>(REUSED_ARRAYS);
        recentTexts = new int[RECENT_TEXTS];
        words = new int[SPARE];
        texts = new String[SPARE];
        heads = new long[SPARE * HEAD];
        layoutOfRow = new Layout[SPARE];
    }

    /** An empty buffer that goes on from a full one, with room for about as much. */
    RowBuffer(RowBuffer full) {
        type = full.type;
        serial = full.serial + 1;
        layouts = full.hasTooManyLayouts() ? new Layouts() : full.layouts;
        reusable = full.reusable;
        recentTexts = full.recentTexts;
        int[] used = reusable.poll();
        int room = roomFor(full.wordsKept);
        words = used == null || used.length > MAX_SLACK * room ? new int[room] : used;
        texts = new String[roomFor(full.textsKept)];
        layoutOfRow = new Layout[roomFor(full.rows)];
        heads = new long[layoutOfRow.length * HEAD];
    }

    /** Opens a row, dropping the values of one that was never ended. */
    void beginRow(long tick, String peer, @Nullable String entity) {
        wordCount = wordsKept;
        textCount = textsKept;
        rowCharacters = 0;
        node = Layouts.EMPTY;
        if (rows == layoutOfRow.length) {
            layoutOfRow = Arrays.copyOf(layoutOfRow, 2 * rows);
            heads = Arrays.copyOf(heads, 2 * rows * HEAD);
        }
        heads[rows * HEAD + TICK] = tick;
        heads[rows * HEAD + KNOWN_AT] = tick;
        heads[rows * HEAD + PEER] = indexOf(peer);
        heads[rows * HEAD + ENTITY] = entity == null ? NO_TEXT : indexOf(entity);
        heads[rows * HEAD + COMPLETION] = 0;
        heads[rows * HEAD + FIRST_WORD] = wordsKept;
    }

    /** Moves the open row to the tick of the record that it completes. */
    void completes(long firstTick) {
        heads[rows * HEAD + TICK] = firstTick;
        heads[rows * HEAD + COMPLETION] = 1;
    }

    void step(Step step, @Nullable String key) {
        node = layouts.after(node, step, key);
    }

    void add(int word) {
        if (wordCount == words.length) {
            words = Arrays.copyOf(words, 2 * wordCount);
        }
        words[wordCount++] = word;
    }

    void addWide(long cell) {
        add((int) cell);
        add((int) (cell >> Integer.SIZE));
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
        completions += isCompletion(rows) ? 1 : 0;
        layoutOfRow[rows++] = layout;
        parts += layout.parts;
        // A chunk holds the keys of a layout once.
        characters += layout.lastChunk == serial ? rowCharacters : size;
        layout.lastChunk = serial;
        wordsKept = wordCount;
        textsKept = textCount;
    }

    private InvalidInputException tooLarge() {
        return new InvalidInputException("the " + type.jsonName() + " on tick " + tick(rows)
                + " is too large: a record holds at most " + Limits.RECORD_PARTS + " values and brackets, and "
                + Limits.RECORD_CHARACTERS + " characters");
    }

    /** Says that the rows will not be read again. Any thread may. */
    void release() {
        reusable.offer(words);
    }

    /** Refused records add layouts too. */
    boolean hasTooManyLayouts() {
        return layouts.size() > KEPT_LAYOUT_NODES;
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
        return heads[row * HEAD + TICK];
    }

    long knownAt(int row) {
        return heads[row * HEAD + KNOWN_AT];
    }

    int peer(int row) {
        return (int) heads[row * HEAD + PEER];
    }

    /** Its index among the texts, or {@link #NO_TEXT}. */
    int entity(int row) {
        return (int) heads[row * HEAD + ENTITY];
    }

    boolean isCompletion(int row) {
        return heads[row * HEAD + COMPLETION] != 0;
    }

    Layout layout(int row) {
        return layoutOfRow[row];
    }

    /** Where its values begin. */
    int firstWord(int row) {
        return (int) heads[row * HEAD + FIRST_WORD];
    }

    int word(int index) {
        return words[index];
    }

    long wide(int index) {
        return (long) words[index + 1] << Integer.SIZE | Integer.toUnsignedLong(words[index]);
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
