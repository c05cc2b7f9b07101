package dev.tickscope.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

class RetentionLimitsTest {
    @Test
    void emptySettingsTurnItOff() {
        assertThat(limits(Map.of("tickscope.retention.age", "", "tickscope.retention.size", " "))
                        .any())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"age,30", "age,0d", "age,-1d", "age,30 days", "size,20", "size,0GB", "size,1.5GB"})
    void aLimitThatCouldBeMisreadIsRefused(String name, String value) {
        assertThatThrownBy(() -> limits(Map.of("tickscope.retention." + name, value)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("TICKSCOPE_RETENTION_" + name.toUpperCase(Locale.ROOT) + " is '" + value + "'");
    }

    private static RetentionLimits limits(Map<String, Object> settings) {
        var environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("test", settings));
        return RetentionLimits.in(environment);
    }
}
