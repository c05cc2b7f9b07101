package dev.tickscope.recording.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.tickscope.recording.InvalidInputException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Takes cells from the CSV parser, within the limits of a row. */
final class LineBuilder extends AbstractBaseCsvCallbackHandler<Line> {
    static final int MAX_COLUMNS = 2000;
    private static final int MAX_CHARACTERS = 16_000_000;
    private static final String TOO_LONG =
            "the row is longer than the limit of " + MAX_CHARACTERS + " characters, or a quote is never closed";

    private List<String> cells = List.of();
    private BitSet quoted = new BitSet();
    private int characters;

    CsvReader<Line> read(Reader text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .maxBufferSize(MAX_CHARACTERS)
                .build(this, text);
    }

    /** In the user's words, with the line. */
    InvalidInputException explain(CsvParseException failure) {
        String cause = String.valueOf(
                failure.getCause() == null
                        ? failure.getMessage()
                        : failure.getCause().getMessage());
        if (cause.contains("after closing quote")) {
            cause = "text follows a closing quote; within quotes, a quote is written twice";
        } else if (cause.contains("buffer size")) {
            cause = TOO_LONG;
        }
        return new InvalidInputException("line " + getStartingLineNumber() + ": " + cause, failure);
    }

    @Override
    protected void handleBegin(long startingLineNumber) {
        cells = new ArrayList<>(cells.size());
        quoted = new BitSet();
        characters = 0;
    }

    @Override
    protected void handleField(int column, char[] buffer, int offset, int length, boolean inQuotes) {
        characters += length + 1;
        if (column >= MAX_COLUMNS) {
            throw new InvalidInputException("the row has more than the limit of " + MAX_COLUMNS + " columns");
        }
        if (characters > MAX_CHARACTERS) {
            throw new InvalidInputException(TOO_LONG);
        }
        cells.add(new String(buffer, offset, length));
        quoted.set(column, inQuotes);
    }

    @Override
    protected Line buildRecord() {
        return new Line(getStartingLineNumber(), cells, quoted, characters);
    }
}
