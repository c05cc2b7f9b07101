package dev.tickscope.server.transfer;

import dev.tickscope.recording.csv.CsvOptions;
import io.swagger.v3.oas.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The part of an import's query that says how to read CSV. An empty value, as a form sends it, counts as none. */
record CsvParameters(
        @Parameter(description = "CSV: ticks a second; 60 by default") @Nullable
        String tickRate,

        @Parameter(description = "CSV: cm (the default), m or in") @Nullable
        String units,

        @Parameter(description = "CSV: z (the default) or y") @Nullable
        String up,

        @Parameter(description = "CSV: left (the default) or right") @Nullable
        String handed,

        @Parameter(description = "CSV: tick or frame by default") @Nullable
        String tickColumn,

        @Parameter(description = "CSV: a column of seconds, in place of ticks") @Nullable
        String timeColumn,

        @Parameter(description = "CSV: entity, player, actor, name or id by default") @Nullable
        String entityColumn,

        @Parameter(description = "CSV: says which server or client logged a row") @Nullable
        String peerColumn,

        @Parameter(description = "CSV: x by default") @Nullable
        String xColumn,

        @Parameter(description = "CSV: y by default") @Nullable
        String yColumn,

        @Parameter(description = "CSV: z by default, or 0 where there is none") @Nullable
        String zColumn,

        @Parameter(description = "CSV: the one entity of a file that has no such column") @Nullable
        String entity,

        @Parameter(description = "CSV: point or comma; by default, what the file's numbers show") @Nullable
        String decimal) {

    CsvOptions options() {
        return new CsvOptions(
                given(tickRate),
                given(units),
                given(up),
                given(handed),
                given(tickColumn),
                given(timeColumn),
                given(entityColumn),
                given(peerColumn),
                given(xColumn),
                given(yColumn),
                given(zColumn),
                given(entity),
                given(decimal));
    }

    static @Nullable String given(@Nullable String value) {
        return value == null || value.isBlank() ? null : value;
    }
}
