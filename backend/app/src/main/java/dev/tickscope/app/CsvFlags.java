package dev.tickscope.app;

import dev.tickscope.recording.csv.CsvOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a CSV file. */
final class CsvFlags {
    @Option(names = "--tick-rate", paramLabel = "N", description = "Ticks a second (default: 60).")
    @Nullable
    String tickRate;

    @Option(names = "--units", paramLabel = "cm|m|in", description = "Of positions (default: cm).")
    @Nullable
    String units;

    @Option(names = "--up", paramLabel = "z|y", description = "The axis that points up (default: z).")
    @Nullable
    String up;

    @Option(names = "--handed", paramLabel = "left|right", description = "Of the axes (default: left).")
    @Nullable
    String handed;

    @Option(names = "--tick-column", paramLabel = "NAME", description = "Default: tick or frame.")
    @Nullable
    String tickColumn;

    @Option(names = "--time-column", paramLabel = "NAME", description = "A column of seconds, in place of ticks.")
    @Nullable
    String timeColumn;

    @Option(names = "--entity-column", paramLabel = "NAME", description = "Default: entity, player, actor, name or id.")
    @Nullable
    String entityColumn;

    @Option(names = "--peer-column", paramLabel = "NAME", description = "Says which server or client logged a row.")
    @Nullable
    String peerColumn;

    @Option(names = "--x-column", paramLabel = "NAME", description = "Default: x.")
    @Nullable
    String xColumn;

    @Option(names = "--y-column", paramLabel = "NAME", description = "Default: y.")
    @Nullable
    String yColumn;

    @Option(names = "--z-column", paramLabel = "NAME", description = "Default: z, or 0 where there is none.")
    @Nullable
    String zColumn;

    @Option(names = "--entity", paramLabel = "NAME", description = "The one entity of a file that has no such column.")
    @Nullable
    String entity;

    @Option(names = "--decimal", paramLabel = "point|comma", description = "Default: what the file's numbers show.")
    @Nullable
    String decimal;

    CsvOptions options() {
        return new CsvOptions(
                tickRate,
                units,
                up,
                handed,
                tickColumn,
                timeColumn,
                entityColumn,
                peerColumn,
                xColumn,
                yColumn,
                zColumn,
                entity,
                decimal);
    }
}
