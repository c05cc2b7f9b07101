package dev.tickscope.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LengthClassTest {
    @Property(seed = "1")
    void aSearchFromAnyTickOfAnIntervalGoesBackFarEnough(@ForAll long a, @ForAll long b, @ForAll long c) {
        long first = Math.min(a, b);
        long last = Math.max(a, b);
        long within = Math.max(first, Math.min(last, c));

        assertThat(LengthClass.earliestReaching(within, LengthClass.of(first, last)))
                .isLessThanOrEqualTo(first);
    }

    @Test
    void classesGrowSixteenfold() {
        assertThat(LengthClass.of(1000, 1256)).isEqualTo(0);
        assertThat(LengthClass.of(1000, 1257)).isEqualTo(1);
        assertThat(LengthClass.of(0, 4097)).isEqualTo(2);
        assertThat(LengthClass.of(Long.MIN_VALUE, Long.MAX_VALUE)).isEqualTo(LengthClass.COUNT - 1);
    }
}
