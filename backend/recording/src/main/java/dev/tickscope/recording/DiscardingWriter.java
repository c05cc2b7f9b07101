package dev.tickscope.recording;

import org.jspecify.annotations.Nullable;

/** Keeps nothing, for ticks that must be simulated and have been recorded before. */
public final class DiscardingWriter implements RecordWriter {
    @Override
    public RecordWriter begin(RecordType type, long tick, String peer, @Nullable String entity) {
        return this;
    }

    @Override
    public RecordWriter complete(
            RecordType type, long firstTick, long tick, String peer, @Nullable String entity, String id) {
        return this;
    }

    @Override
    public RecordWriter put(String key, float value) {
        return this;
    }

    @Override
    public RecordWriter put(String key, double value) {
        return this;
    }

    @Override
    public RecordWriter put(String key, long value) {
        return this;
    }

    @Override
    public RecordWriter put(String key, boolean value) {
        return this;
    }

    @Override
    public RecordWriter put(String key, String value) {
        return this;
    }

    @Override
    public RecordWriter vector(String key, float x, float y, float z) {
        return this;
    }

    @Override
    public RecordWriter vector(String key, double x, double y, double z) {
        return this;
    }

    @Override
    public RecordWriter object(String key) {
        return this;
    }

    @Override
    public RecordWriter list(String key) {
        return this;
    }

    @Override
    public RecordWriter element() {
        return this;
    }

    @Override
    public RecordWriter element(String value) {
        return this;
    }

    @Override
    public RecordWriter element(double value) {
        return this;
    }

    @Override
    public RecordWriter element(float x, float y, float z) {
        return this;
    }

    @Override
    public RecordWriter close() {
        return this;
    }

    @Override
    public void end() {}
}
