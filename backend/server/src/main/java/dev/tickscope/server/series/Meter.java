package dev.tickscope.server.series;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.Records;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.DoubleStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes the wanted values from one peer's records, which come in tick order. */
final class Meter {
    private record Amount(long tick, double sum) {}

    private final SeriesQuery query;
    /** One for each tick that still counts towards the sum. */
    private final Deque<Amount> recent = new ArrayDeque<>();

    private double[] before = new double[0];
    private long beforeTick;

    Meter(SeriesQuery query) {
        this.query = query;
    }

    /** Several where the path leads through a list, and none for a record without a finite number there. */
    double[] read(ObjectNode record) {
        long tick = Records.tick(record);
        double[] values = numbers(record);
        if (query.measure() == Measure.CHANGE) {
            values = change(tick, values);
        }
        return query.sumOver() > 1 && values.length > 0 ? sum(tick, values) : values;
    }

    private double[] numbers(ObjectNode record) {
        DoubleStream.Builder found = DoubleStream.builder();
        if (!record.path("removed").booleanValue(false)) {
            query.path().forEach(record, value -> found.add(number(value)));
        }
        return finite(found.build());
    }

    private static double number(JsonNode value) {
        if (value.isBoolean()) {
            return value.booleanValue() ? 1 : 0;
        }
        return value.isNumber() ? RecordJson.meaning(value) : Double.NaN;
    }

    private double[] change(long tick, double[] now) {
        double[] earlier = before;
        long ticks = tick - beforeTick;
        before = now;
        beforeTick = tick;
        if (now.length == 0 || now.length != earlier.length) {
            return new double[0];
        }
        double distance = 0;
        for (int axis = 0; axis < now.length; axis++) {
            distance = Math.hypot(distance, now[axis] - earlier[axis]);
        }
        return finite(DoubleStream.of(distance / Math.max(1, ticks)));
    }

    private double[] sum(long tick, double[] values) {
        recent.removeIf(amount -> amount.tick() <= tick - query.sumOver());
        double sameTick = !recent.isEmpty() && recent.getLast().tick() == tick
                ? recent.removeLast().sum()
                : 0;
        recent.add(new Amount(tick, sameTick + Arrays.stream(values).sum()));
        return finite(DoubleStream.of(recent.stream().mapToDouble(Amount::sum).sum()));
    }

    private static double[] finite(DoubleStream values) {
        return values.filter(Double::isFinite).toArray();
    }
}
