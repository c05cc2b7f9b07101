package dev.tickscope.recording.explain;

import dev.tickscope.recording.RecordType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A move that asked the world the same thing on both sides, and got two answers. */
final class WorldCause {
    /** A state holds until the next, and one that does not change may be recorded seldom. */
    private static final int STATE_TICKS = 60;

    private WorldCause() {}

    static @Nullable Finding inChecks(Comparison at) {
        CheckPair pair = CheckPair.firstDisagreeing(at);
        return pair != null && pair.showsAnotherWorld() ? of(pair) : null;
    }

    static Finding of(CheckPair pair) {
        Comparison at = pair.at();
        String ours = CheckPair.target(pair.hit(pair.client()));
        String theirs = CheckPair.target(pair.hit(pair.server()));
        String client = at.client.name();
        String outcome = pair.hitTheSame()
                ? ours + " on both sides, but " + client + " had " + ours + " in another place than the server"
                : ours.equals("nothing")
                        ? theirs + " on the server but nothing on " + client
                        : ours + " on " + client + " but " + theirs + " on the server";
        List<Explanation.EvidenceLink> evidence = new ArrayList<>();
        String actor = pair.entityHit();
        if (actor != null) {
            evidence.addAll(whereabouts(actor, at.client));
            evidence.addAll(whereabouts(actor, at.server));
        }
        evidence.addAll(pair.evidence());
        String sentence = "Move " + at.move.seq() + "'s '" + pair.client().name() + "' check hit " + outcome;
        return new Finding(Cause.CHECK, at, sentence, evidence, null);
    }

    /** What a move found without a line check, such as a claim on a cover slot. */
    static @Nullable Finding inLookups(Comparison at) {
        Comparison before = at.previous();
        if (before == null
                || before.differsInMode()
                || PacketCause.guessedWrongPresses(at)
                || PacketCause.guessedWrongPresses(before)) {
            // A side that was doing something else, or had other buttons, may not have looked at all.
            return null;
        }
        List<Fact> ours = at.client.events("lookup");
        List<Fact> theirs = at.server.events("lookup");
        Finding onServer = oneSided(at, theirs, ours, at.server, at.client);
        return onServer != null ? onServer : oneSided(at, ours, theirs, at.client, at.server);
    }

    private static @Nullable Finding oneSided(
            Comparison at, List<Fact> lookups, List<Fact> others, Side side, Side other) {
        Set<String> shared = others.stream().map(WorldCause::found).collect(Collectors.toSet());
        for (Fact lookup : lookups) {
            if (!shared.contains(found(lookup))) {
                String sentence = "Move " + at.move.seq() + " found " + found(lookup) + " on " + side.name()
                        + " but not on " + other.name();
                return new Finding(Cause.CHECK, at, sentence, List.of(lookup.shows(sentence + ".")), null);
            }
        }
        return null;
    }

    private static String found(Fact lookup) {
        return Values.text(lookup.field("found"));
    }

    private static List<Explanation.EvidenceLink> whereabouts(String actor, Side side) {
        long from = Math.min(side.tick(), side.tick() - STATE_TICKS);
        List<Fact> states = side.history().read(RecordType.STATE, side.peer(), actor, from, side.tick());
        Fact state = states.isEmpty() ? null : states.get(states.size() - 1);
        return state == null || !Vector.isOne(state.key("position"))
                ? List.of()
                : List.of(state.shows("On tick " + side.tick() + ", " + side.name() + " had " + actor + " at "
                        + Values.text(state.key("position")) + "."));
    }
}
