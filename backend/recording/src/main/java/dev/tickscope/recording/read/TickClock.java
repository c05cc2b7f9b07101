package dev.tickscope.recording.read;

import dev.tickscope.recording.InvalidInputException;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Turns ticks into the nanoseconds of other tools, which have no time before 0. */
public final class TickClock {
    private static final BigDecimal MAX_NANOS = BigDecimal.valueOf(Long.MAX_VALUE);

    private final BigDecimal tickRate;
    private final long origin;
    private long lastTick;
    private long lastNanos;

    /** @throws InvalidInputException when the recording is too long for 63 bits of nanoseconds */
    public TickClock(Recording recording) {
        tickRate = recording.header().path("tickRate").asDecimal(BigDecimal.valueOf(60));
        long first = recording.firstTick().orElse(0);
        long last = recording.lastTick().orElse(0);
        origin = first < 0 || nanos(0, last, 1).longValue() == Long.MAX_VALUE ? first : 0;
        lastTick = origin;
        if (endOf(last) == Long.MAX_VALUE) {
            throw new InvalidInputException("ticks " + first + " to " + last + " at " + tickRate
                    + " a second last longer than the 292 years that this format can hold");
        }
    }

    /** The tick at time 0: tick 0, or the first tick where that is negative or too far from 0. */
    public long origin() {
        return origin;
    }

    public long startOf(long tick) {
        if (tick != lastTick) {
            lastTick = tick;
            lastNanos = nanos(origin, tick, 0).longValue();
        }
        return lastNanos;
    }

    public long endOf(long tick) {
        return nanos(origin, tick, 1).longValue();
    }

    private BigDecimal nanos(long from, long to, int more) {
        return BigDecimal.valueOf(to)
                .subtract(BigDecimal.valueOf(from))
                .add(BigDecimal.valueOf(more))
                .scaleByPowerOfTen(9)
                .divide(tickRate, 0, RoundingMode.HALF_UP)
                .min(MAX_NANOS);
    }
}
