package dev.tickscope.simulation.hunt;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.parallel.Workers;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.scenario.Draft;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.scenario.ScenarioReader;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.scenario.document.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Searches inputs and network faults for a way to break a scenario. */
public final class Hunt {
    static final String EXPECT = "expect";

    /** All that a hunt can look for. */
    public static final List<String> QUARRY = Stream.concat(
                    Invariant.ALL.stream().map(invariant -> invariant.word), Stream.of(EXPECT))
            .toList();

    /**
     * @param quarry some of {@link #QUARRY}
     * @param faults whether the clients' links are the hunt's to choose
     */
    public record Options(long seed, int maxTries, List<String> quarry, boolean faults) {}

    /** Is called on the hunt's own thread. */
    public interface Listener {
        /** Says whether to go on. */
        default boolean searching(int tries) {
            return true;
        }

        default void shrinking(int attempts, int inputs) {}
    }

    private record Tried(ObjectNode draft, Failure failure) {}

    private final Options options;
    private final AssetSource assets;
    private final List<Invariant> invariants;
    private final List<Integer> freePawns;
    private final Referee referee;
    private final Tries tries;
    private int tried;

    /** @throws InvalidInputException when the scenario is wrong, or leaves nothing to search */
    public Hunt(byte[] text, List<String> overrides, AssetSource source, Options options) {
        this.options = options;
        this.assets = AssetSource.remembering(source);
        List<String> quarry = options.quarry().stream().map(Hunt::known).toList();
        Scenario scenario = ScenarioReader.read(text, overrides, assets);
        ObjectNode base = Draft.of(text, overrides);
        base.remove("invariants");
        if (!quarry.contains(EXPECT) || base.path(EXPECT).isEmpty()) {
            base.remove(EXPECT);
        }
        invariants =
                quarry.stream().flatMap(word -> Invariant.named(word).stream()).toList();
        freePawns = IntStream.range(0, base.path("pawns").size())
                .filter(index -> isFree(base.path("pawns").path(index)))
                .boxed()
                .toList();
        if (invariants.isEmpty() && !base.has(EXPECT)) {
            throw new InvalidInputException("there is nothing to look for: the scenario has no 'expect'");
        }
        if (freePawns.isEmpty() && (scenario.clients().isEmpty() || !options.faults())) {
            throw new InvalidInputException("there is nothing to vary: a hunt needs a pawn with no inputs of its own,"
                    + " or a client whose link it may change");
        }
        referee = new Referee(scenario, assets);
        tries = new Tries(base, scenario, freePawns, options);
    }

    private static String known(String word) {
        return QUARRY.stream()
                .filter(word.strip()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(Words.unknown("invariant", word, QUARRY)));
    }

    private static boolean isFree(JsonNode pawn) {
        return pawn.path("inputs").isEmpty()
                && !(pawn.has("bot") && Value.of(pawn.path("bot")).flag());
    }

    /** The find is the failing try with the lowest number, so it does not depend on the threads. */
    public Optional<Find> run(Workers workers, Listener listener) {
        List<Tried> failed = new ArrayList<>();
        workers.inOrder(
                options.maxTries(),
                this::play,
                result -> {
                    tried++;
                    result.ifPresent(failed::add);
                    return result.isEmpty();
                },
                () -> listener.searching(tried));
        return failed.stream().findFirst().map(first -> shrunk(first, listener));
    }

    /** How many scenarios the search played, up to its find. */
    public int tried() {
        return tried;
    }

    private Optional<Tried> play(int number) {
        ObjectNode draft = tries.make(number);
        return Referee.judge(referee.read(draft), invariants).map(failure -> new Tried(draft, failure));
    }

    private Find shrunk(Tried first, Listener listener) {
        Shrinker shrinker = new Shrinker(referee, first.draft(), first.failure(), freePawns, listener);
        shrinker.shrink();
        return new Find(shrinker.draft(), shrinker.failure(), assets, Edits.countInputs(first.draft()));
    }
}
