package dev.tickscope.recording.query;

import dev.tickscope.recording.RecordJson;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A typed number, compared exactly with the decimal that a recorded number prints as.
 *
 * <p>Rounding keeps order, so only the one float nearest to the literal needs its decimal worked out.
 */
final class NumberLiteral {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d{1,9})?");

    private final BigDecimal exact;
    private final float nearestFloat;
    private final double nearestDouble;
    private final int signAtNearestFloat;
    private final int signAtNearestDouble;

    private NumberLiteral(String text) {
        exact = new BigDecimal(text);
        nearestFloat = Float.parseFloat(text);
        nearestDouble = Double.parseDouble(text);
        signAtNearestFloat = Float.isFinite(nearestFloat) ? signOf(RecordJson.shortest(nearestFloat)) : 0;
        signAtNearestDouble = Double.isFinite(nearestDouble) ? signOf(RecordJson.shortest(nearestDouble)) : 0;
    }

    static @Nullable NumberLiteral parse(String text) {
        return DECIMAL.matcher(text).matches() ? new NumberLiteral(text) : null;
    }

    /** Negative, zero or positive as the finite {@code number} is below, at or above this literal. */
    int signOf(JsonNode number) {
        if (number.isFloat()) {
            return sign(number.floatValue(), nearestFloat, signAtNearestFloat);
        }
        if (number.isDouble()) {
            return sign(number.doubleValue(), nearestDouble, signAtNearestDouble);
        }
        return number.decimalValue().compareTo(exact);
    }

    private int signOf(String decimal) {
        return new BigDecimal(decimal).compareTo(exact);
    }

    private static int sign(double value, double nearest, int signAtNearest) {
        if (value == nearest) {
            return signAtNearest;
        }
        return value < nearest ? -1 : 1;
    }
}
