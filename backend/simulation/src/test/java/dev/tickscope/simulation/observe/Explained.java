package dev.tickscope.simulation.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.explain.Cause;
import dev.tickscope.recording.explain.Explainer;
import dev.tickscope.recording.explain.Explanation;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.simulation.play.Played;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A correction event, and its explanation from the finished recording. */
record Explained(ObjectNode event, Explanation explanation) {
    static List<Explained> allOf(Played played) {
        Explainer explainer = explainer(played);
        return played.corrections().stream()
                .map(event -> new Explained(event, explainer.explain(event)))
                .toList();
    }

    static Explainer explainer(Played played) {
        Map<RecordType, List<ObjectNode>> byType =
                played.find(RecordQuery.ALL).stream().collect(Collectors.groupingBy(Records::type));
        return new Explainer(
                query -> byType.getOrDefault(query.type(), List.of()).stream()
                        .filter(query::matches)
                        .toList(),
                "cm");
    }

    Cause cause() {
        return explanation.cause();
    }

    int seq() {
        return event.at("/fields/seq").asInt();
    }

    /** What the simulation wrote into the event as it happened must be what the recording shows afterwards. */
    void assertSameAsLive() {
        JsonNode live = event.path("fields");
        assertThat(live.path("cause").asString()).as("%s", this).isEqualTo(cause().jsonName());
        assertThat(live.path("confident").asBoolean()).as("%s", this).isEqualTo(explanation.confident());
        assertThat(live.path("group").asString())
                .as("%s", this)
                .isEqualTo(Objects.requireNonNull(explanation.group()).first().id());
    }

    @Override
    public String toString() {
        return "move " + seq() + ", " + cause() + ": " + explanation.summary();
    }
}
