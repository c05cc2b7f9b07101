package dev.tickscope.recording.query;

import dev.tickscope.recording.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one {@code PATH OP VALUE}. */
final class WhereParser {
    private static final int MAX_LENGTH = 1000;
    private static final Pattern SECOND_CONDITION =
            Pattern.compile("(?i)(&&|\\|\\||,|\\sand\\s|\\sor\\s)[\\w.\\s]+[=!<>~]");

    private final String parameter;
    private final String text;
    private int at;

    WhereParser(String text) {
        this("where", text);
    }

    /** @param parameter what errors call the text */
    WhereParser(String parameter, String text) {
        this.parameter = parameter;
        this.text = text.strip();
    }

    Where parse() {
        if (text.length() > MAX_LENGTH) {
            throw new InvalidInputException(
                    "where: a condition has at most " + MAX_LENGTH + " characters, and this one has " + text.length());
        }
        FieldPath path = path();
        Operator operator = operator();
        boolean quoted = atQuote();
        String literal = quoted ? quotedValue() : bareValue(operator);
        return new Where(text, path, operator, literal, quoted);
    }

    /** Reads a path with no condition after it. */
    FieldPath parsePath() {
        if (text.length() > MAX_LENGTH) {
            throw new InvalidInputException(
                    "a path has at most " + MAX_LENGTH + " characters, and this one has " + text.length());
        }
        FieldPath path = path();
        if (at < text.length()) {
            throw error(at, "expected only a path, such as fields.health");
        }
        return path;
    }

    private FieldPath path() {
        List<String> keys = new ArrayList<>();
        keys.add(key());
        while (at < text.length() && text.charAt(at) == '.') {
            at++;
            keys.add(key());
        }
        return new FieldPath(keys);
    }

    private String key() {
        if (atQuote()) {
            return quoted();
        }
        String key = take(c -> c != '.' && c != '[' && !isOperator(c)).strip();
        if (key.isEmpty()) {
            throw error(at, "expected a field name, as in fields.health<100");
        }
        if (text.startsWith("[", at)) {
            throw error(at, "a list index follows a dot, as in hits.0.actor");
        }
        return key;
    }

    private Operator operator() {
        take(Character::isWhitespace);
        int start = at;
        String symbol = take(WhereParser::isOperator);
        take(Character::isWhitespace);
        String found = symbol.isEmpty() ? "expected an operator" : "unknown operator '" + symbol + "'";
        return Operator.of(symbol).orElseThrow(() -> error(start, found + "; use " + Operator.LISTED));
    }

    private String quotedValue() {
        String value = quoted();
        if (at < text.length()) {
            throw error(at, "unexpected text after the closing quote");
        }
        return value;
    }

    private String bareValue(Operator operator) {
        String value = text.substring(at);
        if (value.isEmpty()) {
            throw error(at, "expected a value; empty text is \"\"");
        }
        Matcher second = SECOND_CONDITION.matcher(value);
        if (second.find()) {
            throw error(at + second.start(), "give each condition as its own where, or quote the value");
        }
        if (operator.orders() && NumberLiteral.parse(value) == null) {
            throw error(at, "expected a number, not '" + value + "'; quote it to compare text");
        }
        return value;
    }

    private String quoted() {
        int start = at;
        char quote = text.charAt(at++);
        StringBuilder value = new StringBuilder();
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (next == quote) {
                return value.toString();
            }
            boolean escapes =
                    next == '\\' && at < text.length() && (text.charAt(at) == quote || text.charAt(at) == '\\');
            value.append(escapes ? text.charAt(at++) : next);
        }
        throw error(start, "this quote is never closed");
    }

    private boolean atQuote() {
        return text.startsWith("\"", at) || text.startsWith("'", at);
    }

    private String take(IntPredicate wanted) {
        int start = at;
        while (at < text.length() && wanted.test(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private static boolean isOperator(int character) {
        return Operator.CHARACTERS.indexOf(character) >= 0;
    }

    private InvalidInputException error(int index, String cause) {
        return new InvalidInputException(parameter + " '" + text + "', column " + (index + 1) + ": " + cause);
    }
}
