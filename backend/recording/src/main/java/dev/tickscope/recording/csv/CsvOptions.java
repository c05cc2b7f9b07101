package dev.tickscope.recording.csv;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a CSV file does not say about itself, as the user typed it. Null leaves the choice to the reader.
 *
 * @param timeColumn holds seconds; without {@code tickColumn}, ticks are worked out from it
 * @param entity the name of the one entity of a file that has no column for it
 * @param decimal {@code point} or {@code comma}
 */
public record CsvOptions(
        @Nullable String tickRate,
        @Nullable String units,
        @Nullable String up,
        @Nullable String handed,
        @Nullable String tickColumn,
        @Nullable String timeColumn,
        @Nullable String entityColumn,
        @Nullable String peerColumn,
        @Nullable String xColumn,
        @Nullable String yColumn,
        @Nullable String zColumn,
        @Nullable String entity,
        @Nullable String decimal) {
    public static final CsvOptions NONE =
            new CsvOptions(null, null, null, null, null, null, null, null, null, null, null, null, null);

    /** An option's name in a request and on the command line, for messages that either may show. */
    static String spell(String option) {
        return option + " (--" + option.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT) + ")";
    }
}
