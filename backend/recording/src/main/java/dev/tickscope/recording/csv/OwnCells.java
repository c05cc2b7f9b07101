package dev.tickscope.recording.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.RecordJson;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.StringNode;

/**
 * How our own CSV writes any JSON value in a cell, and reads it back. Text is itself; in quotes where it would read as
 * a number or a word of JSON; and after an apostrophe where it would read as a formula, a list or an object.
 */
final class OwnCells {
    /** What makes a spreadsheet run a cell, in ASCII and full width, and our own guard against that. */
    private static final String GUARDED = "=+-@\t\r\n\uFF1D\uFF0B\uFF0D\uFF20'";

    record Cell(String text, boolean quoted) {
        static final Cell EMPTY = new Cell("", false);
    }

    private OwnCells() {}

    static Cell write(JsonNode value) {
        if (value instanceof NumericNode number) {
            return number.isNaN() ? write(StringNode.valueOf(number.asString())) : new Cell(digits(number), false);
        }
        if (value.isBoolean()) {
            return new Cell(value.asString(), false);
        }
        if (!value.isString() || !isWellFormed(value.stringValue())) {
            // As bytes, half of a surrogate pair is escaped.
            return new Cell(new String(RecordJson.MAPPER.writeValueAsBytes(value), UTF_8), false);
        }
        String text = value.stringValue();
        if (needsGuard(text) || structure(text) != null) {
            return new Cell("'" + text, true);
        }
        // Where a spreadsheet splits at semicolons or tabs, what follows one must not become a cell of its own.
        boolean splits = text.indexOf(';') >= 0 || text.indexOf('\t') >= 0;
        boolean bare = !text.isEmpty() && text.equals(text.strip()) && word(text, Notation.POINT) == null;
        return new Cell(text, splits || !bare);
    }

    /** Null for an empty cell. */
    static @Nullable JsonNode read(String cell, boolean quoted, Notation notation) {
        if (cell.isEmpty()) {
            return quoted ? StringNode.valueOf("") : null;
        }
        JsonNode value = quoted ? null : word(cell, notation);
        value = value == null ? structure(cell) : value;
        return value == null ? StringNode.valueOf(unguard(cell)) : value;
    }

    /** Whether it can stand in a cell that is always text, or in a heading. */
    static boolean isName(String text) {
        return !text.isEmpty()
                && text.equals(text.strip())
                && text.chars().noneMatch(Character::isISOControl)
                && isWellFormed(text);
    }

    static Cell name(String text) {
        return new Cell(needsGuard(text) ? "'" + text : text, text.contains(";"));
    }

    static String unguard(String cell) {
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }

    static boolean needsGuard(String text) {
        return beginsGuarded(text) || beginsGuarded(text.stripLeading());
    }

    static boolean isWellFormed(String text) {
        for (int index = 0; index < text.length(); ) {
            int point = text.codePointAt(index);
            if (Character.getType(point) == Character.SURROGATE) {
                return false;
            }
            index += Character.charCount(point);
        }
        return true;
    }

    private static boolean beginsGuarded(String text) {
        return !text.isEmpty() && GUARDED.indexOf(text.charAt(0)) >= 0;
    }

    private static String digits(NumericNode number) {
        if (number.isFloat()) {
            return RecordJson.shortest(number.floatValue());
        }
        return number.isDouble() ? RecordJson.shortest(number.doubleValue()) : number.asString();
    }

    private static @Nullable JsonNode word(String cell, Notation notation) {
        JsonNode truth = cell.equals("null") ? NullNode.instance : Notation.truth(cell);
        return truth == null ? notation.plainNumber(cell) : truth;
    }

    private static @Nullable JsonNode structure(String cell) {
        return cell.startsWith("[") || cell.startsWith("{") || cell.startsWith("\"") ? Notation.json(cell) : null;
    }
}
