package dev.tickscope.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The quick form of the fuzzing: what has been found, and blind changes of the seeds. */
class FuzzTest {
    private static final int TRIES = 60;

    @ParameterizedTest
    @EnumSource
    void changedSeedsAreReadOrClearlyRefused(Target target) throws IOException {
        List<byte[]> seeds = target.parser().seeds();
        for (byte[] seed : seeds) {
            target.parser().read(seed);
        }
        var random = new Random(1);
        int accepted = 0;
        for (int i = 0; i < TRIES; i++) {
            byte[] input = seeds.get(i % seeds.size()).clone();
            input[random.nextInt(input.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            accepted += target.accepts(input) ? 1 : 0;
        }
        assertThat(accepted).as("changed inputs that got past every checksum").isPositive();
    }

    static List<Path> findings() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Each is in the folder of its target, and its name begins with what must become of it. */
    @ParameterizedTest
    @MethodSource("findings")
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void findingsStayMended(Path input) throws IOException {
        Target target =
                Target.valueOf(input.getParent().getFileName().toString().toUpperCase(Locale.ROOT));
        assertThat(target.accepts(Files.readAllBytes(input)))
                .isEqualTo(input.getFileName().toString().startsWith("read-"));
    }
}
