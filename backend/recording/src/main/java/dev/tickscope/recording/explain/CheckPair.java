package dev.tickscope.recording.explain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The same line check of one move, as each side made it. */
record CheckPair(Comparison at, Fact client, Fact server) {
    private static final String LEVEL = "world";
    private static final double NORMAL_NOISE = 1e-4;

    /** Pairs checks by their name and by how many of that name came before, in the client's order. */
    static List<CheckPair> of(Comparison at) {
        Map<String, Deque<Fact>> unpaired = new HashMap<>();
        at.server
                .checks()
                .forEach(check -> unpaired.computeIfAbsent(check.name(), name -> new ArrayDeque<>())
                        .add(check));
        List<CheckPair> pairs = new ArrayList<>();
        for (Fact check : at.client.checks()) {
            Deque<Fact> namesakes = unpaired.get(check.name());
            if (namesakes != null && !namesakes.isEmpty()) {
                pairs.add(new CheckPair(at, check, namesakes.remove()));
            }
        }
        return pairs;
    }

    /** Later checks only follow from this one. */
    static @Nullable CheckPair firstDisagreeing(Comparison at) {
        return of(at).stream()
                .filter(pair -> pair.firstOddHit() >= 0)
                .findFirst()
                .orElse(null);
    }

    /** How far apart the two sides asked. */
    double shift() {
        return Stream.of("start", "end", "extent")
                .mapToDouble(
                        key -> Vector.between(client.key(key), server.key(key)).length())
                .max()
                .orElseThrow();
    }

    /** Whether the answers differ by more than the questions can account for, so that the worlds must differ. */
    boolean showsAnotherWorld() {
        double noise = at.values().noiseAt(client.key("start"));
        if (shift() <= noise) {
            return true;
        }
        String actor = entityHit();
        if (actor == null) {
            return false;
        }
        double displaced = hitTheSame() ? surfaceGap() : depth(isAbout(hit(client), actor) ? client : server);
        return displaced > 2 * shift() + noise;
    }

    /** What was hit, unless it is the level. If each side hit another, the server's. */
    @Nullable
    String entityHit() {
        return Stream.of(server, client)
                .map(check -> Values.text(hit(check).path("actor")))
                .filter(actor -> !actor.isEmpty() && !actor.equals(LEVEL))
                .findFirst()
                .orElse(null);
    }

    boolean touchesAnEntity() {
        return Stream.of(client, server)
                .flatMap(check -> check.key("hits").valueStream())
                .anyMatch(hit -> !isAbout(hit, LEVEL));
    }

    boolean hitTheSame() {
        return target(hit(client)).equals(target(hit(server)));
    }

    /** The check's first hit that the other side does not share; missing when it has no more. */
    JsonNode hit(Fact check) {
        return check.key("hits").path(firstOddHit());
    }

    /** What a person calls the thing that was hit. */
    static String target(JsonNode hit) {
        String actor = Values.text(hit.path("actor"));
        String component = Values.text(hit.path("component"));
        if (hit.isMissingNode()) {
            return "nothing";
        }
        return actor.equals(LEVEL) && !component.isEmpty() ? component : actor.isEmpty() ? "something" : actor;
    }

    List<Explanation.EvidenceLink> evidence() {
        return List.of(describe(client, at.client), describe(server, at.server));
    }

    private Explanation.EvidenceLink describe(Fact check, Side side) {
        JsonNode hit = hit(check);
        String where = hit.has("location") ? " at " + Values.text(hit.path("location")) : "";
        return check.shows("On " + side.name() + ", move " + at.move.seq() + "'s '" + check.name() + "' check "
                + (hit.path("startedInside").asBoolean(false) ? "started inside " : "hit ") + target(hit) + where
                + ".");
    }

    private int firstOddHit() {
        JsonNode ours = client.key("hits");
        JsonNode theirs = server.key("hits");
        return IntStream.range(0, Math.max(ours.size(), theirs.size()))
                .filter(i -> differ(ours.path(i), theirs.path(i)))
                .findFirst()
                .orElse(-1);
    }

    /** A floor that each side meets under its own feet is the same answer. */
    private boolean differ(JsonNode ours, JsonNode theirs) {
        double reachGap = Math.abs(reach(client, ours) - reach(server, theirs));
        return !target(ours).equals(target(theirs))
                || reachGap > at.values().noiseAt(client.key("start"))
                || Vector.between(ours.path("normal"), theirs.path("normal")).length() > NORMAL_NOISE;
    }

    private static double reach(Fact check, JsonNode hit) {
        return Values.real(hit.path("time")) * path(check).length() - Values.real(hit.path("depth"));
    }

    private double surfaceGap() {
        JsonNode ours = hit(client);
        JsonNode theirs = hit(server);
        double along =
                Vector.between(ours.path("location"), theirs.path("location")).dot(Vector.of(ours.path("normal")));
        return Math.abs(along + Values.real(theirs.path("depth")) - Values.real(ours.path("depth")));
    }

    /** How far into the surface the check would have gone. */
    private double depth(Fact check) {
        JsonNode hit = hit(check);
        double closing = -path(check).dot(Vector.of(hit.path("normal")));
        return Values.real(hit.path("depth")) + Math.max(0, closing) * (1 - Values.real(hit.path("time")));
    }

    private static boolean isAbout(JsonNode hit, String actor) {
        return Values.text(hit.path("actor")).equals(actor);
    }

    private static Vector path(Fact check) {
        return Vector.between(check.key("start"), check.key("end"));
    }
}
