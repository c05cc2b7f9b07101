package dev.tickscope.recording.chunk;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.Records;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Gathers records into chunks, one for each record type. It belongs to one thread, which only logs values: a
 * {@link Chunk} is encoded by whichever thread first asks for its contents.
 */
@SuppressWarnings("EnumOrdinal") // An EnumMap would check the class of each key.
public final class ChunkWriter implements RecordWriter {
    private final Consumer<Chunk> out;
    private final @Nullable RowBuffer[] buffers = new RowBuffer[RecordType.values().length];

    private RowBuffer buffer = new RowBuffer(RecordType.STATE);
    private boolean isOpen;

    /** @param out gets each chunk from {@link #flush}, or from {@link #end} when a chunk is full */
    public ChunkWriter(Consumer<Chunk> out) {
        this.out = out;
    }

    /** Hands over all ended records. One that is still open, because its producer failed, is dropped. */
    public void flush() {
        isOpen = false;
        for (RowBuffer pending : buffers) {
            if (pending != null && (pending.rows() > 0 || pending.hasTooManyLayouts())) {
                cut(pending);
            }
        }
    }

    /**
     * Writes a record that is a tree already, keeping every key, its place and its type.
     *
     * @throws InvalidInputException when it lacks a type or tick, or is too large; nothing of it is kept
     */
    public void write(ObjectNode record) {
        open(Records.type(record), Records.tick(record), Records.peer(record), Records.entity(record));
        writeKeys(record);
    }

    /** Like {@link #write}, for a record with the peer and id of one of the same type on {@code firstTick}. */
    public void writeCompletion(ObjectNode record, long firstTick) {
        open(Records.type(record), Records.tick(record), Records.peer(record), Records.entity(record));
        buffer.completes(firstTick);
        writeKeys(record);
    }

    @Override
    public RecordWriter begin(RecordType type, long tick, String peer, @Nullable String entity) {
        open(type, tick, peer, entity);
        step(Step.ROW_KEY, "type").step(Step.ROW_KEY, "tick").step(Step.ROW_KEY, "peer");
        return entity == null ? this : step(Step.ROW_KEY, "entity");
    }

    @Override
    public RecordWriter complete(
            RecordType type, long firstTick, long tick, String peer, @Nullable String entity, String id) {
        begin(type, tick, peer, entity);
        buffer.completes(firstTick);
        return put("id", id);
    }

    @Override
    public RecordWriter put(String key, float value) {
        return cell(Step.FLOAT32, key, Float.floatToRawIntBits(value));
    }

    @Override
    public RecordWriter put(String key, double value) {
        return wide(Step.FLOAT64, key, Double.doubleToRawLongBits(value));
    }

    @Override
    public RecordWriter put(String key, long value) {
        return wide(Step.INT64, key, value);
    }

    @Override
    public RecordWriter put(String key, boolean value) {
        return cell(Step.BOOLEAN, key, value ? 1 : 0);
    }

    @Override
    public RecordWriter put(String key, String value) {
        return text(Step.TEXT, key, value);
    }

    @Override
    public RecordWriter vector(String key, float x, float y, float z) {
        return floats(key, x, y, z);
    }

    @Override
    public RecordWriter vector(String key, double x, double y, double z) {
        buffer.addWide(Double.doubleToRawLongBits(x));
        buffer.addWide(Double.doubleToRawLongBits(y));
        return wide(Step.VECTOR64, key, Double.doubleToRawLongBits(z));
    }

    @Override
    public RecordWriter object(String key) {
        return step(Step.OBJECT, key);
    }

    @Override
    public RecordWriter list(String key) {
        return step(Step.LIST, key);
    }

    @Override
    public RecordWriter element() {
        return step(Step.OBJECT, null);
    }

    @Override
    public RecordWriter element(String value) {
        return text(Step.TEXT, null, value);
    }

    @Override
    public RecordWriter element(double value) {
        return wide(Step.FLOAT64, null, Double.doubleToRawLongBits(value));
    }

    @Override
    public RecordWriter element(float x, float y, float z) {
        return floats(null, x, y, z);
    }

    @Override
    public RecordWriter close() {
        return step(Step.CLOSE, null);
    }

    @Override
    public void end() {
        RowBuffer rows = openRow();
        isOpen = false;
        rows.endRow();
        if (rows.isFull()) {
            cut(rows);
        }
    }

    private void open(RecordType type, long tick, String peer, @Nullable String entity) {
        RowBuffer rows = buffers[type.ordinal()];
        if (rows == null) {
            rows = new RowBuffer(type);
            buffers[type.ordinal()] = rows;
        }
        if (buffer != rows) {
            buffer = rows;
        }
        rows.beginRow(tick, peer, entity);
        isOpen = true;
    }

    private RowBuffer openRow() {
        if (!isOpen) {
            throw new IllegalStateException("no record is open");
        }
        return buffer;
    }

    private void cut(RowBuffer pending) {
        buffer = new RowBuffer(pending);
        buffers[pending.type.ordinal()] = buffer;
        if (pending.rows() > 0) {
            out.accept(new Chunk(pending));
        }
    }

    private void writeKeys(ObjectNode record) {
        for (Map.Entry<String, JsonNode> entry : record.properties()) {
            if (rowHolds(entry.getKey(), entry.getValue())) {
                step(Step.ROW_KEY, entry.getKey());
            } else {
                writeValue(entry.getKey(), entry.getValue());
            }
        }
        end();
    }

    private static boolean rowHolds(String key, JsonNode value) {
        return switch (key) {
            case "type", "tick" -> true;
            case "peer", "entity" -> value.isString();
            default -> false;
        };
    }

    private void writeValue(@Nullable String key, JsonNode value) {
        switch (value.getNodeType()) {
            case OBJECT -> {
                step(Step.OBJECT, key);
                value.forEachEntry(this::writeValue);
                close();
            }
            case ARRAY -> {
                step(Step.LIST, key);
                value.forEach(element -> writeValue(null, element));
                close();
            }
            case NUMBER -> writeNumber(key, value);
            case STRING -> text(Step.TEXT, key, value.stringValue());
            case BOOLEAN -> cell(Step.BOOLEAN, key, value.booleanValue() ? 1 : 0);
            case NULL -> step(Step.NULL, key);
            default -> throw new IllegalArgumentException("not a JSON value: " + value.getNodeType());
        }
    }

    private void writeNumber(@Nullable String key, JsonNode number) {
        switch (number.numberType()) {
            case INT, LONG -> wide(Step.INT64, key, number.longValue());
            case FLOAT -> cell(Step.FLOAT32, key, Float.floatToRawIntBits(number.floatValue()));
            case DOUBLE -> wide(Step.FLOAT64, key, Double.doubleToRawLongBits(number.doubleValue()));
            case BIG_INTEGER -> text(Step.BIG_INTEGER, key, digits(number));
            case BIG_DECIMAL -> text(Step.BIG_DECIMAL, key, digits(number));
        }
    }

    private static String digits(JsonNode number) {
        String digits = number.numberValue().toString();
        if (digits.length() > Limits.NUMBER_DIGITS) {
            throw new InvalidInputException("a number has at most " + Limits.NUMBER_DIGITS + " digits");
        }
        return digits;
    }

    private ChunkWriter floats(@Nullable String key, float x, float y, float z) {
        buffer.add(Float.floatToRawIntBits(x));
        buffer.add(Float.floatToRawIntBits(y));
        return cell(Step.VECTOR32, key, Float.floatToRawIntBits(z));
    }

    private ChunkWriter cell(Step step, @Nullable String key, int cell) {
        buffer.add(cell);
        return step(step, key);
    }

    private ChunkWriter wide(Step step, @Nullable String key, long cell) {
        buffer.addWide(cell);
        return step(step, key);
    }

    private ChunkWriter text(Step step, @Nullable String key, String text) {
        buffer.add(text);
        return step(step, key);
    }

    private ChunkWriter step(Step step, @Nullable String key) {
        openRow().step(step, key);
        return this;
    }
}
