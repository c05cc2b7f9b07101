package dev.tickscope.recording.query;

import dev.tickscope.recording.InvalidInputException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;

/** One {@code PATH OP VALUE} condition on a record, as docs/queries.md describes it. */
public final class Where {
    private final String text;
    private final FieldPath path;
    private final Operator operator;
    private final String literal;
    private final boolean quoted;
    private final @Nullable NumberLiteral number;

    Where(String text, FieldPath path, Operator operator, String literal, boolean quoted) {
        this.text = text;
        this.path = path;
        this.operator = operator;
        this.literal = literal;
        this.quoted = quoted;
        number = quoted ? null : NumberLiteral.parse(literal);
    }

    /** @throws InvalidInputException naming the column and the cause */
    public static Where parse(String text) {
        return new WhereParser(text).parse();
    }

    public String text() {
        return text;
    }

    public FieldPath path() {
        return path;
    }

    public boolean matches(ObjectNode record) {
        return path.any(record, this::accepts);
    }

    /** Tests one value that the path leads to. */
    public boolean accepts(JsonNode value) {
        if (value instanceof NumericNode numeric) {
            // JSON has no NaN or infinity, so they are compared as the text that they print as.
            return numeric.isNaN() ? acceptsText(numeric.asString()) : acceptsNumber(numeric);
        }
        if (value.isString()) {
            return acceptsText(value.stringValue());
        }
        boolean same = !quoted && value.isValueNode() && literal.equalsIgnoreCase(value.toString());
        return operator == (same ? Operator.EQUAL : Operator.NOT_EQUAL);
    }

    /** Whether some number from {@code min} to {@code max} would be accepted. */
    public boolean acceptsSomeBetween(JsonNode min, JsonNode max) {
        if (accepts(min) || accepts(max)) {
            return true;
        }
        return operator == Operator.EQUAL && number != null && number.signOf(min) < 0 && number.signOf(max) > 0;
    }

    private boolean acceptsNumber(JsonNode value) {
        return number == null ? operator == Operator.NOT_EQUAL : operator.holds(number.signOf(value));
    }

    private boolean acceptsText(String value) {
        if (operator == Operator.CONTAINS) {
            return value.contains(literal);
        }
        return (quoted || !operator.orders()) && operator.holds(value.compareTo(literal));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Where where && text.equals(where.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
