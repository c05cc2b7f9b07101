package dev.tickscope.recording.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.tickscope.recording.TextSource;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file that hold data, as often as they are asked for. */
final class Table {
    private static final int START_CHARACTERS = 1 << 20;
    /** UTF-8 never gives half of a surrogate pair, so this stands only for bytes that are not UTF-8. */
    private static final String NOT_UTF_8 = "\uDFFF";
    /** Put after the text. The parser does not say that a quote was left open, but it then swallows this line. */
    private static final String END = "\n.";

    private final FileChannel text;
    private final boolean broken;
    private final boolean endsInLineBreak;
    final Heading heading;
    private boolean ragged;
    private @Nullable String cutOff;

    /** @param spool an empty file for the text, which must stay open */
    Table(InputStream in, FileChannel spool, CsvOptions options) throws IOException {
        var source = new TextSource(in);
        long size = source.transferTo(Channels.newOutputStream(spool));
        text = spool;
        broken = source.broken();
        ByteBuffer last = ByteBuffer.allocate(1);
        spool.read(last, Math.max(0, size - 1));
        endsInLineBreak = last.get(0) == '\n' || last.get(0) == '\r';
        CharBuffer start = CharBuffer.allocate(START_CHARACTERS);
        open().read(start);
        heading = Heading.find(start.flip().toString(), options);
        requireText(heading.line);
        spool.write(UTF_8.encode(END), size);
    }

    /** Known once the rows have been read. */
    Optional<String> cutOff() {
        return Optional.ofNullable(cutOff);
    }

    void forEachRow(Consumer<Line> action) throws IOException {
        var builder = new LineBuilder();
        var reader = builder.read(open(), heading.separator);
        ragged = false;
        try {
            reader.skipLines((int) heading.line.number());
            Line row = null;
            Line next = null;
            for (Line after : reader) {
                if (row != null) {
                    give(row, action);
                }
                row = next;
                next = after;
            }
            finish(row, next, action);
        } catch (CsvParseException e) {
            throw builder.explain(e);
        }
    }

    private BufferedReader open() throws IOException {
        var decoder =
                UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith(NOT_UTF_8);
        var reader = new BufferedReader(new InputStreamReader(Channels.newInputStream(text.position(0)), decoder));
        reader.mark(1);
        if (reader.read() != '\uFEFF') {
            reader.reset();
        }
        return reader;
    }

    /** @param end the line that was put after the text, or the row that swallowed it */
    private void finish(@Nullable Line last, @Nullable Line end, Consumer<Line> action) {
        Line unclosed = end != null && !end.quoted().isEmpty() ? end : null;
        if (last != null && unclosed == null && !endsInLineBreak && (broken || stopsHalfway(last))) {
            cutIn(last.number());
            return;
        }
        if (last != null) {
            give(last, action);
        }
        if (unclosed != null) {
            // One that takes in whole rows is a stray quote, and they must not be lost to it.
            if (!broken && unclosed.cell(unclosed.cells().size() - 1).lines().count() + (endsInLineBreak ? 1 : 0) > 2) {
                throw unclosed.wrong("a quote is never closed; within quotes, a quote is written twice");
            }
            cutIn(unclosed.number());
        } else if (broken) {
            cutIn(end == null ? heading.line.number() : end.number() - 1);
        }
    }

    private void cutIn(long line) {
        cutOff = "the file is cut off in line " + line + ", and every line before it is whole";
    }

    private boolean stopsHalfway(Line last) {
        int size = last.cells().size();
        String cell = last.cell(size - 1);
        if (!holdsData(last)) {
            return false;
        }
        return size < (ragged ? heading.neededCells : heading.size())
                || cell.endsWith(NOT_UTF_8)
                || (heading.hasRole(size - 1) && (cell.isEmpty() || cell.equals("-")));
    }

    private boolean holdsData(Line row) {
        boolean comment =
                row.cell(0).startsWith("#") && (row.filled() < heading.neededCells || heading.column(Role.TICK) == 0);
        return !comment
                && !row.cells().stream().allMatch(String::isBlank)
                // Logs that were joined have it again.
                && !row.cells().equals(heading.line.cells());
    }

    private void give(Line row, Consumer<Line> action) {
        if (!holdsData(row)) {
            return;
        }
        requireText(row);
        int size = row.cells().size();
        ragged |= size < heading.size();
        boolean surplus = size > heading.size()
                && !row.cells().subList(heading.size(), size).stream().allMatch(String::isBlank);
        if (surplus || size < heading.neededCells) {
            throw row.wrong("the row has " + size + (size == 1 ? " cell" : " cells") + ", and line "
                    + heading.line.number() + " names " + heading.size() + " columns"
                    + (surplus ? "; a value that holds the separator needs quotes" : "") + ". " + heading.listed());
        }
        action.accept(row);
    }

    private static void requireText(Line row) {
        for (String cell : row.cells()) {
            if (cell.contains(NOT_UTF_8) && !OwnCells.isWellFormed(cell)) {
                throw row.wrong(Line.show(cell.replace(NOT_UTF_8, "?")) + " is not UTF-8; save the file as UTF-8");
            }
        }
    }
}
