package dev.tickscope.server.store;

import dev.tickscope.recording.InvalidInputException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.core.env.Environment;
import org.springframework.util.unit.DataSize;

/** The settings of retention. A limit that is null is off. */
record RetentionLimits(@Nullable Duration age, @Nullable DataSize size, Duration every) {
    // Spring would read a bare 30 as milliseconds or bytes, and everything would be deleted.
    private static final Pattern TIME = Pattern.compile("[1-9]\\d{0,5}(ms|s|m|h|d)");
    private static final Pattern SIZE = Pattern.compile("[1-9]\\d{0,5}[KMGT]B");

    static RetentionLimits in(Environment settings) {
        Optional<String> age = read(settings, "age", TIME, "a whole number with its unit, such as 30d or 12h");
        Optional<String> size = read(settings, "size", SIZE, "a whole number with its unit, such as 500MB or 20GB");
        Optional<String> every = read(settings, "every", TIME, "a whole number with its unit, such as 10s");
        return new RetentionLimits(
                age.map(DurationStyle.SIMPLE::parse).orElse(null),
                size.map(DataSize::parse).orElse(null),
                every.map(DurationStyle.SIMPLE::parse).orElse(Duration.ofMinutes(1)));
    }

    private static Optional<String> read(Environment settings, String name, Pattern form, String wanted) {
        String value = settings.getProperty("tickscope.retention." + name, "").strip();
        if (!value.isEmpty() && !form.matcher(value).matches()) {
            throw new InvalidInputException("TICKSCOPE_RETENTION_" + name.toUpperCase(Locale.ROOT) + " is '" + value
                    + "'; it must be " + wanted + ", or empty");
        }
        return Optional.of(value).filter(given -> !given.isEmpty());
    }

    boolean any() {
        return age != null || size != null;
    }

    boolean isTooOld(Duration sinceItsEnd) {
        return age != null && sinceItsEnd.compareTo(age) > 0;
    }

    boolean isTooLarge(long bytes) {
        return size != null && bytes > size.toBytes();
    }
}
