package dev.tickscope.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AxesTest {
    /** Up stays up, and an axis is mirrored or two are swapped exactly where the handedness differs. */
    @ParameterizedTest
    @CsvSource({
        "cm, z, left, 100, 300, 200",
        "m, z, right, 1, -3, 2",
        "m, y, left, -1, 2, 3",
        "in, y, right, 39.3701, 78.7402, 118.1102"
    })
    void aGltfPointGoesThereAndBack(String units, String up, String handed, double x, double y, double z) {
        var axes = new Axes(units, up, handed);
        double[] there = Axes.GLTF.convert(new double[] {1, 2, 3}, axes);

        assertThat(there).containsExactly(new double[] {x, y, z}, within(1e-4));
        assertThat(axes.convert(there, Axes.GLTF)).containsExactly(new double[] {1, 2, 3}, within(1e-9));
    }

    @Test
    void anUnknownWordIsNamed() {
        assertThatThrownBy(() -> new Axes("ft", "z", "left")).hasMessage("units is 'ft'; it must be one of cm, m, in");
    }
}
