package dev.tickscope.recording.jsonl;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.DecimalNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads one line of JSON. A number that a double cannot hold keeps all its digits. */
public final class LineParser {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    /** This many digits name any double. */
    private static final int DOUBLE_DIGITS = 17;
    /** No number of this length is too small for a double, as 1e-999 is. */
    private static final int ZERO_CHARACTERS = 5;

    /** Python and others write these bare, and a value that went NaN is what someone is looking for. */
    private static final ObjectReader READER =
            RecordJson.BOUNDED.reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);

    private LineParser() {}

    /**
     * Null for a blank line.
     *
     * @throws JacksonException when it is not JSON
     */
    public static @Nullable JsonNode parse(byte[] line) {
        try (JsonParser in = READER.createParser(line)) {
            if (in.nextToken() == null) {
                return null;
            }
            JsonNode value = value(in);
            if (in.nextToken() != null) {
                throw new InvalidInputException("more follows its first value; a line holds one record");
            }
            return value;
        }
    }

    private static JsonNode value(JsonParser in) {
        return switch (in.currentToken()) {
            case START_OBJECT -> object(in);
            case START_ARRAY -> list(in);
            case VALUE_STRING -> NODES.stringNode(in.getString());
            case VALUE_NUMBER_INT ->
                in.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? NODES.numberNode(in.getBigIntegerValue())
                        : RecordJson.integer(in.getLongValue());
            case VALUE_NUMBER_FLOAT -> in.isNaN() ? NODES.stringNode(in.getString()) : fraction(in);
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(in.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private static ObjectNode object(JsonParser in) {
        ObjectNode object = NODES.objectNode();
        for (String key = in.nextName(); key != null; key = in.nextName()) {
            in.nextToken();
            if (object.replace(key, value(in)) != null) {
                throw new InvalidInputException(
                        "the key " + RecordJson.excerpt(NODES.stringNode(key)) + " is given twice");
            }
        }
        return object;
    }

    private static ArrayNode list(JsonParser in) {
        ArrayNode list = NODES.arrayNode();
        while (in.nextToken() != JsonToken.END_ARRAY) {
            list.add(value(in));
        }
        return list;
    }

    private static JsonNode fraction(JsonParser in) {
        double value = in.getDoubleValue();
        if (Double.isFinite(value) && in.getStringLength() <= (value == 0 ? ZERO_CHARACTERS : DOUBLE_DIGITS + 1)) {
            return NODES.numberNode(value);
        }
        try {
            BigDecimal exact = new BigDecimal(in.getString());
            boolean fits = exact.stripTrailingZeros().precision() <= DOUBLE_DIGITS
                    && Double.isFinite(value)
                    && (value != 0 || exact.signum() == 0);
            return fits ? NODES.numberNode(value) : DecimalNode.valueOf(exact);
        } catch (NumberFormatException | ArithmeticException e) {
            throw new InvalidInputException("a number's exponent is out of range", e);
        }
    }
}
