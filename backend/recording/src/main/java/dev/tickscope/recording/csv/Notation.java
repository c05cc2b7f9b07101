package dev.tickscope.recording.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.jsonl.LineParser;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** How a file writes its numbers: with which decimal mark, and so with which mark between thousands. */
enum Notation {
    POINT('.', ','),
    COMMA(',', '.');

    private static final int MAX_LENGTH = 1000;
    private static final Set<String> NO_NUMBER = Set.of(
            "-",
            "?",
            "na",
            "n/a",
            "#n/a",
            "null",
            "none",
            "nil",
            "nan",
            "-nan",
            "-nan(ind)",
            "inf",
            "-inf",
            "infinity",
            "-infinity");
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9]\\d*+)(\\.\\d++)?([eE][-+]?\\d{1,4})?");

    private final char mark;
    private final Pattern form;
    private final Pattern grouping;

    Notation(char mark, char thousands) {
        this.mark = mark;
        String between = "[" + thousands + " '\u2019\u00A0\u202F]";
        grouping = Pattern.compile(between);
        form = Pattern.compile("[-+\u2212]?(?=[" + mark + "]?\\d)([1-9]\\d{0,2}(" + between + "\\d{3})++|\\d*+)(["
                + mark + "]\\d*+)?([eE][-+]?\\d{1,4})?");
    }

    static Notation parse(String word) {
        return switch (word.strip().toLowerCase(Locale.ROOT)) {
            case "point", "." -> POINT;
            case "comma", "," -> COMMA;
            default ->
                throw new InvalidInputException(
                        CsvOptions.spell("decimal") + " is " + Line.show(word) + "; it must be point or comma");
        };
    }

    /** Whether it is what programs write where they have no number. */
    static boolean standsForNoNumber(String cell) {
        return NO_NUMBER.contains(cell.toLowerCase(Locale.ROOT));
    }

    static @Nullable JsonNode truth(String cell) {
        boolean yes = cell.equalsIgnoreCase("true");
        return yes || cell.equalsIgnoreCase("false") ? BooleanNode.valueOf(yes) : null;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean accepts(String cell) {
        return cell.length() <= MAX_LENGTH && form.matcher(cell).matches();
    }

    /** Reads any spelling, with all its digits. Null when it is no number. */
    @Nullable
    JsonNode number(String cell) {
        JsonNode plain = plainNumber(cell);
        if (plain != null || !accepts(cell)) {
            return plain;
        }
        String bare = grouping.matcher(cell).replaceAll("").replace(mark, '.').replace('\u2212', '-');
        return json(new BigDecimal(bare).toString());
    }

    /** Reads only what JSON would, but for the decimal mark. */
    @Nullable
    JsonNode plainNumber(String cell) {
        if (cell.length() > MAX_LENGTH || (this == COMMA && cell.contains("."))) {
            return null;
        }
        String text = cell.replace(mark, '.');
        return JSON_NUMBER.matcher(text).matches() ? json(text) : null;
    }

    /** Null when it is not JSON. */
    static @Nullable JsonNode json(String text) {
        try {
            return LineParser.parse(text.getBytes(UTF_8));
        } catch (JacksonException | InvalidInputException notJson) {
            return null;
        }
    }
}
