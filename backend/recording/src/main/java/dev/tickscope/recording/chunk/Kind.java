package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BigIntegerNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.DecimalNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.FloatNode;
import tools.jackson.databind.node.StringNode;

/** What the 64-bit cells of a column stand for. */
enum Kind {
    INT64(0),
    FLOAT32(1),
    FLOAT64(2),
    BOOLEAN(3),
    TEXT(4),
    BIG_INTEGER(5),
    BIG_DECIMAL(6);

    final byte code;

    Kind(int code) {
        this.code = (byte) code;
    }

    static Kind ofCode(int code) {
        for (Kind kind : values()) {
            if (kind.code == code) {
                return kind;
            }
        }
        throw new DamagedChunkException("unknown column kind " + code);
    }

    /** Whether a cell needs more than 32 bits. */
    boolean isWide() {
        return this == INT64 || this == FLOAT64;
    }

    boolean isFloat() {
        return this == FLOAT32 || this == FLOAT64;
    }

    /** Whether a cell is an index into the chunk's texts. */
    boolean isText() {
        return this == TEXT || this == BIG_INTEGER || this == BIG_DECIMAL;
    }

    JsonNode value(long cell, List<String> texts) {
        return switch (this) {
            case INT64 -> RecordJson.integer(cell);
            case FLOAT32 -> FloatNode.valueOf(Float.intBitsToFloat((int) cell));
            case FLOAT64 -> DoubleNode.valueOf(Double.longBitsToDouble(cell));
            case BOOLEAN -> BooleanNode.valueOf(cell != 0);
            case TEXT -> StringNode.valueOf(texts.get((int) cell));
            case BIG_INTEGER -> BigIntegerNode.valueOf(new BigInteger(texts.get((int) cell)));
            case BIG_DECIMAL -> DecimalNode.valueOf(new BigDecimal(texts.get((int) cell)));
        };
    }
}
