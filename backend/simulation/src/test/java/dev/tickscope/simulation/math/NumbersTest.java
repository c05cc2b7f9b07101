package dev.tickscope.simulation.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void aFigureIsItsExactValueRoundedToThreeDecimals() {
        Random random = new Random(1);
        for (int i = 0; i < 5_000; i++) {
            double anySize = random.nextGaussian() * Math.pow(10, random.nextInt(18) - 5);
            double nearATie = (random.nextInt(2_000_000) - 1_000_000) / 2000.0;
            for (double value : new double[] {anySize, nearATie, Math.nextUp(nearATie), Math.rint(anySize)}) {
                BigDecimal exact = new BigDecimal(value).setScale(3, RoundingMode.HALF_EVEN);
                assertThat(Numbers.text(value))
                        .isEqualTo(exact.stripTrailingZeros().toPlainString());
            }
        }
    }

    @Test
    void itHasNoMinusZeroAndNoExponent() {
        assertThat(Numbers.text(-0.0001)).isEqualTo("0");
        assertThat(Numbers.text(1200)).isEqualTo("1200");
        assertThat(Numbers.text(0.0625)).isEqualTo("0.062");
    }
}
