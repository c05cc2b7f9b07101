package dev.tickscope.recording.findings;

import dev.tickscope.recording.chunk.ChunkTable;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place or a direction, in the session's own units and axes. */
record Point(double x, double y, double z) {
    static final Point ZERO = new Point(0, 0, 0);

    /** Null where a row has no finite vector there. One of two numbers lies in a plane. */
    static IntFunction<@Nullable Point> column(ChunkTable table, String pointer) {
        IntToDoubleFunction xs = table.numbers(pointer + "/0");
        IntToDoubleFunction ys = table.numbers(pointer + "/1");
        IntToDoubleFunction zs = table.numbers(pointer + "/2");
        return row -> {
            double z = zs.applyAsDouble(row);
            var point = new Point(xs.applyAsDouble(row), ys.applyAsDouble(row), Double.isNaN(z) ? 0 : z);
            return Double.isFinite(point.dot(point)) ? point : null;
        };
    }

    /** To a thousandth, without the digits that widening a 32-bit value makes up. */
    List<Double> toList() {
        return Stream.of(x, y, z).map(axis -> Math.rint(axis * 1000) / 1000).toList();
    }

    Point plus(Point other) {
        return new Point(x + other.x, y + other.y, z + other.z);
    }

    Point minus(Point other) {
        return new Point(x - other.x, y - other.y, z - other.z);
    }

    Point times(double factor) {
        return new Point(x * factor, y * factor, z * factor);
    }

    Point cross(Point other) {
        return new Point(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double dot(Point other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Of an upright vector. */
    double groundLength() {
        return Math.sqrt(x * x + y * y);
    }

    double length() {
        return Math.sqrt(dot(this));
    }
}
