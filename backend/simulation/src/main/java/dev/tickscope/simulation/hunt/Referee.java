package dev.tickscope.simulation.hunt;

import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.expect.KeptRecords;
import dev.tickscope.recording.expect.Verdict;
import dev.tickscope.recording.parallel.Workers;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.invariants.Breach;
import dev.tickscope.simulation.invariants.Watch;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.observe.MatchRecorder;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.scenario.ScenarioReader;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.world.PawnSpec;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Plays variants of one scenario and says what is wrong with each. Safe to share between threads. */
final class Referee {
    private final AssetSource assets;
    private volatile Scenario lastRead;

    Referee(Scenario original, AssetSource assets) {
        this.assets = assets;
        this.lastRead = original;
    }

    /** Loading a level can take longer than playing on it, so it is kept while the pawns, which find its cover, stay. */
    Scenario read(ObjectNode draft) {
        Scenario known = lastRead;
        Value root = Value.of(draft);
        Scenario scenario = ScenarioReader.read(root, assets, known.stage());
        if (!footing(scenario).equals(footing(known))) {
            scenario = ScenarioReader.read(root, assets, null);
            lastRead = scenario;
        }
        return scenario;
    }

    private static List<List<Object>> footing(Scenario scenario) {
        return scenario.pawns().stream().map(Referee::footing).toList();
    }

    private static List<Object> footing(PawnSpec pawn) {
        return List.of(pawn.feet(), pawn.setup().radius(), pawn.setup().halfHeight());
    }

    static Optional<Failure> judge(Scenario scenario, List<Invariant> invariants) {
        List<Expectation> expectations = scenario.expectations();
        KeptRecords records =
                new KeptRecords(expectations.stream().map(Expectation::query).toList());
        MatchObserver recorder = expectations.isEmpty() ? MatchObserver.NONE : new MatchRecorder(records.writer());
        Watch watch = new Watch(invariants, scenario.clients(), recorder);
        Match match = new Match(scenario, watch);
        for (int tick = 0; tick < scenario.ticks(); tick++) {
            Workers.stopIfUnwanted();
            try {
                match.step();
            } catch (RuntimeException e) {
                return Optional.of(new Failure(Failure.CRASH, tick, "the simulation threw " + e));
            }
            records.tickEnded();
            if (!watch.breaches().isEmpty()) {
                Breach first = watch.breaches().get(0);
                return Optional.of(new Failure(first.invariant().word, tick, first.summary()));
            }
        }
        return unmet(scenario, records.chunks());
    }

    private static Optional<Failure> unmet(Scenario scenario, List<Chunk> chunks) {
        for (int index = 0; index < scenario.expectations().size(); index++) {
            Expectation expectation = scenario.expectations().get(index);
            Verdict verdict = Verdict.of(expectation, chunks);
            if (!verdict.passed()) {
                String summary = "expected " + verdict.wanted() + ", but " + verdict.found();
                MergedReader matches = new MergedReader(chunks, expectation.query());
                for (long skipped = 0; skipped < expectation.atMost() && matches.hasNext(); skipped++) {
                    matches.next();
                }
                return Optional.of(
                        matches.hasNext()
                                ? new Failure(Failure.TOO_MANY, (int) Records.tick(matches.next()), summary, index)
                                : new Failure(Failure.TOO_FEW, scenario.ticks() - 1, summary, index));
            }
        }
        return Optional.empty();
    }
}
