package dev.tickscope.simulation.hunt;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Pawn;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes from a failing scenario whatever it still fails without. It counts work and not time, so it always ends alike. */
final class Shrinker {
    private static final int MAX_ATTEMPTS = 5000;
    /** Ticks, times pawns, times peers. */
    private static final long MAX_WORK = 50_000_000;
    /** A smaller scenario may take this much longer to fail. */
    private static final int GRACE_SECONDS = 1;

    private static final int SHORTEST_LEAD_IN = 15;
    private static final List<Integer> ROUND_LATENCIES = List.of(50, 100);

    private final Referee referee;
    private final List<Invariant> invariants;
    private final List<Integer> freePawns;
    private final Hunt.Listener listener;
    private final int tickRate;
    private ObjectNode draft;
    private Failure failure;
    private int attempts;
    private long work;
    private boolean improved = true;

    Shrinker(Referee referee, ObjectNode draft, Failure failure, List<Integer> freePawns, Hunt.Listener listener) {
        this.referee = referee;
        this.invariants = Invariant.named(failure.kind()).stream().toList();
        this.draft = draft;
        this.failure = failure;
        this.freePawns = freePawns;
        this.listener = listener;
        this.tickRate = referee.read(draft).tuning().tickRate();
    }

    ObjectNode draft() {
        return draft;
    }

    Failure failure() {
        return failure;
    }

    void shrink() {
        Edits.sortInputs(draft);
        attempt(this::keepOnlyTheBrokenExpectation);
        while (improved && hasBudget()) {
            improved = false;
            // An expectation is about the scenario's own cast and script, and would fail for a new reason without them.
            if (failure.isOfExpectation()) {
                simplifyLinks();
                freePawns.forEach(this::simplifyInputs);
            } else {
                simplifyEverything();
            }
        }
        attempt(next -> next.remove("seed"));
    }

    private void keepOnlyTheBrokenExpectation(ObjectNode next) {
        JsonNode expectations = next.remove("expect");
        if (failure.isOfExpectation()) {
            next.putArray("expect").add(expectations.path(failure.expectation()));
        }
    }

    private void simplifyEverything() {
        dropItems(JsonPointer.compile("/pawns"));
        dropKeys(JsonPointer.compile("/clients"));
        simplifyLinks();
        for (int pawn = 0; pawn < draft.path("pawns").size(); pawn++) {
            dropItems(JsonPointer.compile("/pawns/" + pawn + "/orders"));
            simplifyInputs(pawn);
            JsonPointer self = JsonPointer.compile("/pawns/" + pawn);
            if (draft.at(self).has("client")) {
                attempt(next -> ((ObjectNode) next.at(self)).remove("client"));
            }
        }
        closeGaps();
        if (!improved) {
            skipTheLeadIn();
        }
    }

    private void simplifyLinks() {
        for (String name : List.copyOf(draft.path("clients").propertyNames())) {
            JsonPointer client = JsonPointer.compile("/clients").appendProperty(name);
            for (JsonPointer link : List.of(client, client.appendProperty("up"), client.appendProperty("down"))) {
                dropKeys(link);
            }
            for (int latency : ROUND_LATENCIES) {
                if (draft.at(client).path("latencyMs").asDouble(0) > latency) {
                    attempt(next -> ((ObjectNode) next.at(client)).put("latencyMs", latency));
                }
            }
        }
    }

    private void simplifyInputs(int pawn) {
        JsonPointer inputs = JsonPointer.compile("/pawns/" + pawn + "/inputs");
        dropItems(inputs);
        for (int index = 0; index < draft.at(inputs).size(); index++) {
            JsonPointer input = inputs.appendIndex(index);
            JsonNode look = draft.at(input).path("look");
            if (look.isArray()) {
                attempt(next -> ((ObjectNode) next.at(input)).set("look", look.path(0)));
            }
        }
    }

    /** Tries without all of a list, then without each half, each quarter, and so on. */
    private void dropItems(JsonPointer list) {
        for (int size = draft.at(list).size(); size > 0 && hasBudget(); size = size == 1 ? 0 : (size + 1) / 2) {
            for (int end = draft.at(list).size(); end > 0; end -= size) {
                int last = end - 1;
                int first = Math.max(0, end - size);
                attempt(next -> {
                    for (int index = last; index >= first; index--) {
                        ((ArrayNode) next.at(list)).remove(index);
                    }
                });
            }
        }
    }

    private void dropKeys(JsonPointer object) {
        for (String key : List.copyOf(draft.at(object).propertyNames())) {
            attempt(next -> ((ObjectNode) next.at(object)).remove(key));
        }
    }

    private void closeGaps() {
        List<Integer> times = Edits.times(draft);
        for (int index = times.size() - 1; index > 0 && hasBudget(); index--) {
            int start = times.get(index - 1);
            int end = times.get(index);
            // A tick is left between two things, so that they keep their order.
            int length = end - start - 1;
            while (length > 0) {
                int until = end;
                int cut = length;
                end -= attempt(next -> Edits.cut(next, until, cut)) ? cut : 0;
                // Whole seconds keep each thing's place between two packets.
                int shorter = length > tickRate && length % tickRate > 0 ? length - length % tickRate : length / 2;
                length = Math.min(shorter, end - start - 1);
            }
        }
    }

    /** What only brings the pawns to the place of the failure can give way to spawning them there. */
    private void skipTheLeadIn() {
        for (int lead = SHORTEST_LEAD_IN; lead < failure.tick() && !improved && hasBudget(); lead *= 2) {
            int start = failure.tick() - lead;
            Match match = new Match(referee.read(draft), MatchObserver.NONE);
            for (int tick = 0; tick < start; tick++) {
                match.step();
            }
            List<Pawn> pawns = match.worlds().get(0).pawns();
            ObjectNode later = Edits.copy(draft);
            for (int index = 0; index < later.path("pawns").size(); index++) {
                Edits.startAt(
                        (ObjectNode) later.path("pawns").path(index),
                        pawns.get(index).state(),
                        start);
            }
            Edits.cut(later, start, start);
            if (Edits.countInputs(later) < Edits.countInputs(draft)) {
                attempt(next -> next.setAll(later));
            }
        }
    }

    /** Keeps a change if the scenario then fails in the same way. */
    private boolean attempt(Consumer<ObjectNode> change) {
        if (!hasBudget()) {
            return false;
        }
        attempts++;
        listener.shrinking(attempts, Edits.countInputs(draft));
        ObjectNode next = Edits.copy(draft);
        change.accept(next);
        Optional<Failure> again = play(next).filter(found -> found.kind().equals(failure.kind()));
        if (again.isPresent()) {
            draft = next;
            failure = again.get();
            improved = true;
        }
        return again.isPresent();
    }

    private Optional<Failure> play(ObjectNode next) {
        if (!failure.isOfExpectation()) {
            next.put("ticks", Math.min(Scenario.MAX_TICKS, failure.tick() + GRACE_SECONDS * tickRate));
        }
        Scenario scenario;
        try {
            scenario = referee.read(next);
        } catch (InvalidInputException stillNeeded) {
            // Something else names what was taken out.
            return Optional.empty();
        }
        work += (long) scenario.ticks()
                * scenario.pawns().size()
                * scenario.peers().size();
        return Referee.judge(scenario, invariants);
    }

    private boolean hasBudget() {
        return attempts < MAX_ATTEMPTS && work < MAX_WORK;
    }
}
