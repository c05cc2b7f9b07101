package dev.tickscope.recording;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds each record as a tree. A completion comes out as its own tree, with the first record's tick and id. */
public final class TreeWriter implements RecordWriter {
    private final Consumer<ObjectNode> out;
    private final Deque<JsonNode> open = new ArrayDeque<>();

    public TreeWriter(Consumer<ObjectNode> out) {
        this.out = out;
    }

    @Override
    public RecordWriter begin(RecordType type, long tick, String peer, @Nullable String entity) {
        open.clear();
        enter(RecordJson.MAPPER.createObjectNode());
        put("type", type.jsonName()).put("tick", tick).put("peer", peer);
        return entity == null ? this : put("entity", entity);
    }

    @Override
    public RecordWriter complete(
            RecordType type, long firstTick, long tick, String peer, @Nullable String entity, String id) {
        return begin(type, firstTick, peer, entity).put("id", id);
    }

    @Override
    public RecordWriter put(String key, float value) {
        openObject().put(key, value);
        return this;
    }

    @Override
    public RecordWriter put(String key, double value) {
        openObject().put(key, value);
        return this;
    }

    @Override
    public RecordWriter put(String key, long value) {
        openObject().set(key, RecordJson.integer(value));
        return this;
    }

    @Override
    public RecordWriter put(String key, boolean value) {
        openObject().put(key, value);
        return this;
    }

    @Override
    public RecordWriter put(String key, String value) {
        openObject().put(key, value);
        return this;
    }

    @Override
    public RecordWriter vector(String key, float x, float y, float z) {
        openObject().putArray(key).add(x).add(y).add(z);
        return this;
    }

    @Override
    public RecordWriter vector(String key, double x, double y, double z) {
        openObject().putArray(key).add(x).add(y).add(z);
        return this;
    }

    @Override
    public RecordWriter object(String key) {
        return enter(openObject().putObject(key));
    }

    @Override
    public RecordWriter list(String key) {
        return enter(openObject().putArray(key));
    }

    @Override
    public RecordWriter element() {
        return enter(openList().addObject());
    }

    @Override
    public RecordWriter element(String value) {
        openList().add(value);
        return this;
    }

    @Override
    public RecordWriter element(double value) {
        openList().add(value);
        return this;
    }

    @Override
    public RecordWriter element(float x, float y, float z) {
        openList().addArray().add(x).add(y).add(z);
        return this;
    }

    @Override
    public RecordWriter close() {
        if (open.size() < 2) {
            throw new IllegalStateException("no object or list is open");
        }
        open.pop();
        return this;
    }

    @Override
    public void end() {
        if (open.size() != 1) {
            throw new IllegalStateException("end() needs an open record whose objects and lists are closed");
        }
        out.accept((ObjectNode) open.pop());
    }

    private RecordWriter enter(JsonNode container) {
        open.push(container);
        return this;
    }

    private ObjectNode openObject() {
        if (open.peek() instanceof ObjectNode object) {
            return object;
        }
        throw new IllegalStateException("a key needs an open object");
    }

    private ArrayNode openList() {
        if (open.peek() instanceof ArrayNode list) {
            return list;
        }
        throw new IllegalStateException("an element needs an open list");
    }
}
