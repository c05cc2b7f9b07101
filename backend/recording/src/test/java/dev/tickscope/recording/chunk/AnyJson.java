package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Makes records of any shape from few keys, so that different types meet at the same path. */
public final class AnyJson {
    static final List<String> KEYS = List.of("a", "b", "x", "z", "count", "0", "", "a.b", "__proto__", "名");
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final Random random;

    public AnyJson(long seed) {
        random = new Random(seed);
    }

    public ObjectNode record(RecordType type) {
        ObjectNode record = object(3);
        record.set("tick", RecordJson.integer(random.nextInt(9) == 0 ? random.nextLong() : random.nextInt(20) - 5));
        record.put("type", type.jsonName());
        for (String key : List.of("entity", "peer", "name", "fields")) {
            if (random.nextBoolean()) {
                record.set(key, value(2));
            }
        }
        return record;
    }

    /** One that an import takes: a value that its key cannot have moves to where any can be. */
    public ObjectNode soundRecord(RecordType type) {
        ObjectNode record = record(type);
        for (String key : List.of("entity", "peer")) {
            if (record.path(key).isContainer() || record.path(key).isBoolean()) {
                record.set("odd " + key, record.remove(key));
            }
        }
        if (record.hasNonNull("fields") && !record.path("fields").isObject()) {
            record.set("fields", record.objectNode().set("odd", record.get("fields")));
        }
        return record;
    }

    JsonNode scalar() {
        return switch (random.nextInt(13)) {
            case 0 -> NODES.nullNode();
            case 1 -> NODES.booleanNode(random.nextBoolean());
            case 2 -> RecordJson.integer(random.nextLong());
            case 3, 4 -> RecordJson.integer(random.nextInt(100) - 50);
            case 5 -> NODES.numberNode(Float.intBitsToFloat(random.nextInt()));
            case 6 -> NODES.numberNode((random.nextInt(1000) - 500) / 10f);
            case 7 -> NODES.numberNode(Double.longBitsToDouble(random.nextLong()));
            case 8 ->
                NODES.numberNode(
                        List.of(-0.0, 0.1, Double.NaN, Double.NEGATIVE_INFINITY).get(random.nextInt(4)));
            case 9 ->
                random.nextBoolean()
                        ? NODES.numberNode(new BigInteger(100, random))
                        : NODES.numberNode(new BigDecimal(new BigInteger(100, random), random.nextInt(900) - 450));
            case 10 -> NODES.stringNode(anyText());
            default -> NODES.stringNode(key());
        };
    }

    String key() {
        return KEYS.get(random.nextInt(KEYS.size()));
    }

    private JsonNode value(int depth) {
        return switch (depth == 0 ? 2 : random.nextInt(5)) {
            case 0 -> object(depth - 1);
            case 1 -> list(depth - 1);
            default -> scalar();
        };
    }

    private ObjectNode object(int depth) {
        ObjectNode object = NODES.objectNode();
        for (int left = random.nextInt(4); left > 0; left--) {
            object.set(random.nextInt(30) == 0 ? anyText().replaceAll("\\p{Cs}", "🎮") : key(), value(depth));
        }
        return object;
    }

    private ArrayNode list(int depth) {
        ArrayNode list = NODES.arrayNode();
        for (int left = random.nextInt(7); left > 0; left--) {
            list.add(value(depth));
        }
        return list;
    }

    /** Any UTF-16 units, so also control characters and halves of surrogate pairs. */
    private String anyText() {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(5); left > 0; left--) {
            text.append((char) random.nextInt(random.nextBoolean() ? 0x80 : 0x10000));
        }
        return text.toString();
    }
}
