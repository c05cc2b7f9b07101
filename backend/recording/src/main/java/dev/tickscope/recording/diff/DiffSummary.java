package dev.tickscope.recording.diff;

import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Series;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What happened in two recordings, left beside right. What a client did again in a replay is not counted.
 *
 * @param moves spans by name, but for the phases of a move
 */
public record DiffSummary(
        List<PairedCount> moves,
        List<PairedCount> decisions,
        List<PairedCount> events,
        PairedCorrections corrections,
        List<PairedDeaths> deaths,
        List<PairedPosition> finalPositions) {

    /** @param outcome only for decisions */
    public record PairedCount(
            String peer, String name, @Nullable String outcome, long left, long right) {}

    public record CorrectionTotals(long count, double meanError, double maxError, Map<String, Long> causes) {}

    public record PairedCorrections(CorrectionTotals left, CorrectionTotals right) {}

    /** Each side's own ticks. */
    public record PairedDeaths(String peer, @Nullable String entity, List<Long> left, List<Long> right) {}

    /** A side is null when the entity is not there at its end. */
    public record PairedPosition(
            String peer,
            @Nullable String entity,
            @Nullable List<Double> left,
            @Nullable List<Double> right,
            @Nullable Double distance) {}

    static DiffSummary of(Outcomes left, Outcomes right) {
        return new DiffSummary(
                counts(left.moves, right.moves),
                counts(left.decisions, right.decisions),
                counts(left.events, right.events),
                new PairedCorrections(corrections(left), corrections(right)),
                keys(left.deaths, right.deaths)
                        .map(who -> new PairedDeaths(
                                who.peer(),
                                who.entity(),
                                left.deaths.getOrDefault(who, List.of()),
                                right.deaths.getOrDefault(who, List.of())))
                        .toList(),
                keys(left.finalPositions, right.finalPositions)
                        .map(who -> position(who, left.finalPositions.get(who), right.finalPositions.get(who)))
                        .toList());
    }

    private static List<PairedCount> counts(Map<Outcomes.Label, Long> left, Map<Outcomes.Label, Long> right) {
        return keys(left, right)
                .sorted(Comparator.comparing(Outcomes.Label::name)
                        .thenComparing(label -> String.valueOf(label.outcome()))
                        .thenComparing(label -> !label.peer().equals(Records.DEFAULT_PEER))
                        .thenComparing(Outcomes.Label::peer))
                .map(label -> new PairedCount(
                        label.peer(),
                        label.name(),
                        label.outcome(),
                        left.getOrDefault(label, 0L),
                        right.getOrDefault(label, 0L)))
                .toList();
    }

    private static CorrectionTotals corrections(Outcomes side) {
        Map<String, Long> causes = new TreeMap<>();
        side.causes.forEach((label, count) -> causes.put(label.name(), count));
        return new CorrectionTotals(
                side.errors.getCount(), side.errors.getAverage(), Math.max(0, side.errors.getMax()), causes);
    }

    private static PairedPosition position(Series who, @Nullable List<Double> left, @Nullable List<Double> right) {
        Double distance = left == null || right == null || left.size() != right.size()
                ? null
                : Math.sqrt(IntStream.range(0, left.size())
                        .mapToDouble(axis -> Math.pow(left.get(axis) - right.get(axis), 2))
                        .sum());
        return new PairedPosition(who.peer(), who.entity(), left, right, distance);
    }

    private static <K> Stream<K> keys(Map<K, ?> left, Map<K, ?> right) {
        return Stream.concat(left.keySet().stream(), right.keySet().stream()).distinct();
    }
}
