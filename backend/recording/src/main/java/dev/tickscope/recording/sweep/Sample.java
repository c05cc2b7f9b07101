package dev.tickscope.recording.sweep;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.expect.KeptRecords;
import dev.tickscope.recording.expect.Verdict;
import dev.tickscope.recording.parallel.Workers;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.simulator.Simulation;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that a sweep keeps of one run.
 *
 * @param error the largest correction's
 * @param failed how many expectations it did not meet
 */
public record Sample(int seed, int corrections, double error, int failed) {
    private static final RecordQuery CORRECTIONS = RecordQuery.of(RecordType.EVENT, "name=correction");

    static Sample take(Simulation simulation, int seed) {
        List<Chunk> chunks = play(simulation);
        int corrections = 0;
        double error = 0;
        for (MergedReader reader = new MergedReader(chunks, CORRECTIONS); reader.hasNext(); corrections++) {
            error = Math.max(error, reader.next().path("fields").path("error").asDouble(0));
        }
        long failed = simulation.expectations().stream()
                .filter(expectation -> !Verdict.of(expectation, chunks).passed())
                .count();
        return new Sample(seed, corrections, hundredths(error), (int) failed);
    }

    private static List<Chunk> play(Simulation simulation) {
        KeptRecords records = new KeptRecords(Stream.concat(
                        Stream.of(CORRECTIONS),
                        simulation.expectations().stream().map(Expectation::query))
                .toList());
        Simulation.Run run = simulation.start(records.writer());
        for (int tick = 0; tick < simulation.ticks(); tick++) {
            Workers.stopIfUnwanted();
            run.step();
            records.tickEnded();
        }
        return records.chunks();
    }

    static double hundredths(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
