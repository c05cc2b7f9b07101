package dev.tickscope.simulation.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.explain.Cause;
import dev.tickscope.simulation.observe.Plant.Fault;
import dev.tickscope.simulation.play.Played;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.node.ObjectNode;

/** docs/corrections.md has the method and the figures. */
class PlantedCausesTest {
    private static final long FIRST_SEED = Long.getLong("planted.firstSeed", 0);
    private static final int RUNS = Integer.getInteger("planted.runs", 20);
    private static final int MAX_SEEDS_A_RUN = 30;

    @ParameterizedTest
    @EnumSource
    void namesThePlantedCauseAndIsNeverConfidentlyWrong(Plant plant) {
        int runs = 0;
        int named = 0;
        int corrections = 0;
        for (long seed = FIRST_SEED; runs < RUNS && seed < FIRST_SEED + (long) MAX_SEEDS_A_RUN * RUNS; seed++) {
            List<Explained> judged = judged(plant, seed, plant.play(seed, true, List.of()));
            assertThat(judged)
                    .as("confidently wrong with seed %d", seed)
                    .noneMatch(one -> one.explanation().confident() && one.cause() != plant.cause);
            if (!judged.isEmpty()) {
                runs++;
                corrections += judged.size();
                named += judged.stream().allMatch(one -> one.explanation().confident()) ? 1 : 0;
            }
        }
        System.out.printf("%s: named in %d of %d runs, with %d corrections%n", plant, named, runs, corrections);

        assertThat(runs).isEqualTo(RUNS);
        assertThat(named * 100).isGreaterThanOrEqualTo(runs * 95);
    }

    /** Here a lost or late packet may be the right answer too, so each answer is tested by taking its cause away. */
    @ParameterizedTest
    @EnumSource
    void onABadLinkWhatItBlamesMadeADifference(Plant plant) {
        int corrections = 0;
        int confident = 0;
        List<String> wrong = new ArrayList<>();
        for (long seed = FIRST_SEED; seed < FIRST_SEED + RUNS / 5; seed++) {
            List<Fault> faults = badLink(seed);
            Played played = plant.play(seed, true, faults);
            Map<List<Object>, Played> reruns = new HashMap<>();
            for (Explained one : judged(plant, seed, played)) {
                corrections++;
                if (one.explanation().confident()) {
                    confident++;
                    if (!madeADifference(one, plant, seed, played, reruns)) {
                        wrong.add("seed " + seed + ", " + one);
                    }
                }
            }
        }
        System.out.printf(
                "%s on a bad link: %d corrections, %d confident, %d wrong%n",
                plant, corrections, confident, wrong.size());

        assertThat(wrong).isEmpty();
        assertThat(confident * 100).isGreaterThanOrEqualTo(corrections * 80);
    }

    private static List<Explained> judged(Plant plant, long seed, Played played) {
        List<Explained> all = Explained.allOf(played);
        all.forEach(Explained::assertSameAsLive);
        return all.stream()
                .filter(one -> one.seq() >= plant.firstJudgedMove(seed))
                .toList();
    }

    /** Loses 5% of the packets and delays 10% by up to 100 ms. Listing them lets a rerun spare just one. */
    private static List<Fault> badLink(long seed) {
        SplittableRandom random = new SplittableRandom(~seed);
        List<Fault> faults = new ArrayList<>();
        for (int tick = 1; tick < Plant.TICKS; tick++) {
            int roll = random.nextInt(100);
            if (roll < 15) {
                faults.add(new Fault(tick, tick, roll < 5 ? 0 : random.nextInt(1, 100)));
            }
        }
        return faults;
    }

    private static boolean madeADifference(
            Explained one, Plant plant, long seed, Played played, Map<List<Object>, Played> reruns) {
        List<Fault> all = badLink(seed);
        List<Fault> others = all.stream().filter(fault -> !isBlamed(fault, one)).toList();
        boolean plantBlamed = one.cause() == plant.cause;
        Played without =
                reruns.computeIfAbsent(List.of(plantBlamed, others), key -> plant.play(seed, !plantBlamed, others));
        ObjectNode before = played.only(RecordType.MOVE, "seq=" + one.seq());
        ObjectNode after = without.only(RecordType.MOVE, "seq=" + one.seq());
        return Stream.of("/fields/client", "/fields/server")
                .anyMatch(side -> !before.at(side).equals(after.at(side)));
    }

    private static boolean isBlamed(Fault fault, Explained one) {
        return one.cause() == (fault.extraMs() == 0 ? Cause.LOST : Cause.LATE)
                && one.explanation().evidence().stream()
                        .anyMatch(link -> link.text().startsWith("The packet of tick " + fault.from() + ","));
    }
}
