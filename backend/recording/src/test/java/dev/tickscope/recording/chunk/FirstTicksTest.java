package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.RecordType.MOVE;
import static dev.tickscope.recording.RecordType.SPAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FirstTicksTest {
    @Test
    void keepsEveryIdAsItGrowsPastTheHeap() {
        var ticks = new FirstTicks();
        int ids = 250_000;

        assertThat(IntStream.range(0, ids)
                        .filter(id -> ticks.putIfAbsent(MOVE, "a", "m" + id, id).isPresent()))
                .isEmpty();
        assertThat(IntStream.range(0, ids)
                        .filter(id -> ticks.putIfAbsent(MOVE, "a", "m" + id, -2).orElse(-1) != id))
                .isEmpty();
        assertThat(ticks.get(MOVE, "b", "m1")).isEmpty();
        assertThat(ticks.get(SPAN, "a", "m1")).isEmpty();
    }
}
