package dev.tickscope.simulation.hunt;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.scenario.Draft;
import dev.tickscope.simulation.scenario.Invariant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A failure, and the smallest scenario that the hunt could find it in. */
public final class Find {
    private static final int MAX_SUMMARY = 1000;
    private static final int MAX_NAME = 150;

    private final ObjectNode draft;
    private final Failure failure;
    private final AssetSource assets;
    private final int inputsAtFirst;

    Find(ObjectNode draft, Failure failure, AssetSource assets, int inputsAtFirst) {
        this.draft = draft;
        this.failure = failure;
        this.assets = assets;
        this.inputsAtFirst = inputsAtFirst;
    }

    /** An invariant's word, {@code expect} or {@code crash}. */
    public String broken() {
        return failure.isOfExpectation() ? Hunt.EXPECT : failure.kind();
    }

    public String summary() {
        String summary = "On tick " + failure.tick() + ", " + StringUtils.abbreviate(failure.summary(), MAX_SUMMARY);
        return summary.endsWith(".") ? summary : summary + ".";
    }

    public int inputs() {
        return Edits.countInputs(draft);
    }

    public int inputsAtFirst() {
        return inputsAtFirst;
    }

    /** For the folder of the scenario that was hunted. */
    public String yaml() {
        return Draft.yaml(described());
    }

    /** For another folder, from which {@code rename} gives the way to a file. */
    public String yaml(UnaryOperator<String> rename) {
        ObjectNode moved = described();
        // An included level's own files are looked for beside the scenario, so their names must change too.
        Draft.inlineLevel(moved, assets);
        Draft.renameFiles(moved, rename);
        return Draft.yaml(moved);
    }

    private ObjectNode described() {
        ObjectNode file = draft.objectNode()
                .put("name", StringUtils.abbreviate(draft.path("name").asString("hunt"), MAX_NAME) + "-" + broken())
                .put("description", summary());
        Invariant.named(failure.kind())
                .ifPresent(invariant -> file.putArray("invariants").add(invariant.word));
        file.setAll(draft.deepCopy().remove(List.of("name", "description")));
        for (JsonNode pawn : file.path("pawns")) {
            ((ObjectNode) pawn).removeIf(Find::isEmpty);
        }
        return file.removeIf(Find::isEmpty);
    }

    private static boolean isEmpty(JsonNode node) {
        return node.isContainer() && node.isEmpty();
    }
}
