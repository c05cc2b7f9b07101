package dev.tickscope.simulation.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.simulation.play.Examples;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Puts nonsense at each place that the schema has, and compares what the readers then ask for with the schema. */
class ScenarioSchemaTest {
    private static final Path PUBLISHED = Path.of("../../docs/scenario.schema.json");
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final String NONSENSE = "qqq";
    /** For mappings whose keys are names: the class that a pawn has by default, and a joint of its rig. */
    private static final List<String> NAMES = List.of("soldier", "head");

    private static final Pattern KNOWN =
            Pattern.compile("unknown [\\w ]+ 'qqq'; did you mean '(\\w+)'\\?(?: Known: (.*))?");
    private static final Pattern RANGE = Pattern.compile("expected a (whole )?number from (\\S+) to (\\S+),");

    private final JsonNode root = ScenarioSchema.build();
    private final List<String> disagreements = new ArrayList<>();
    private int placesTried;

    /** Gives the scenarios that have a value at one place. Some keys are read only beside certain others. */
    private interface Place extends Function<JsonNode, List<JsonNode>> {}

    @Test
    void thePublishedFileIsCurrent() throws IOException {
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(PUBLISHED, root.toPrettyString() + "\n");
        }
        assertThat(RecordJson.MAPPER.readTree(PUBLISHED))
                .as("run this test with -Drewrite=true")
                .isEqualTo(RecordJson.MAPPER.readTree(root.toString()));
    }

    @Test
    void theReadersAcceptTheSchemasKeysWordsAndRanges() {
        compare("scenario", root, List::of);

        assertThat(disagreements).as("change scenario-schema.yaml").isEmpty();
        assertThat(placesTried).isGreaterThan(SettingCatalog.ALL.size());
    }

    @Test
    void aKeyThatOnlyOneSideHasIsNamed() {
        ObjectNode spawn = (ObjectNode) root.at("/$defs/spawn/properties");
        spawn.set("heading", spawn.remove("yaw"));

        compare(
                "spawn",
                root.at("/$defs/spawn"),
                value -> List.of(
                        RecordJson.MAPPER.readTree("{\"ticks\": 1, \"level\": {\"spawns\": [" + value + "]}}")));

        assertThat(disagreements).contains("spawn: only the readers have [yaw], and only the schema has [heading]");
    }

    private void compare(String path, JsonNode given, Place place) {
        JsonNode schema = resolved(given);
        placesTried++;
        if (schema.has("anyOf")) {
            schema.get("anyOf").forEach(choice -> compare(path, choice, place));
        } else if (schema.has("properties")) {
            compareKeys(path, schema, place);
        } else if (schema.path("additionalProperties").isObject()) {
            compare(
                    path + ".*",
                    schema.get("additionalProperties"),
                    value -> NAMES.stream()
                            .flatMap(name -> place.apply(object(name, value)).stream())
                            .toList());
        } else if (schema.has("items")) {
            if (!schema.has("minItems")) {
                compare(
                        path + "[]",
                        schema.get("items"),
                        value -> place.apply(JSON.arrayNode().add(value)));
            }
        } else {
            compareValue(path, schema, complaints(place, JSON.stringNode(NONSENSE)));
        }
    }

    private void compareKeys(String path, JsonNode schema, Place place) {
        // The tuning keys are too many for an error to list, and both sides take them from one catalogue.
        if (!schema.has("patternProperties")) {
            compareWords(
                    path,
                    schema.get("properties").propertyNames(),
                    complaints(place, object(NONSENSE, JSON.numberNode(1))));
        }
        schema.get("properties").forEachEntry((key, inner) -> {
            if (!resolved(inner).has("description")) {
                disagreements.add(path + "." + key + ": it has no description");
            }
        });
        List<JsonNode> examples =
                schema.has("examples") ? schema.get("examples").valueStream().toList() : List.of(JSON.objectNode());
        schema.get("properties")
                .forEachEntry((key, inner) -> compare(
                        path + "." + key,
                        inner,
                        value -> examples.stream()
                                .flatMap(example ->
                                        place.apply(((ObjectNode) example.deepCopy()).set(key, value)).stream())
                                .toList()));
    }

    private void compareValue(String path, JsonNode schema, String complaints) {
        String type = schema.path("type").isString() ? schema.get("type").asString() : "";
        if (schema.has("enum")) {
            compareWords(
                    path,
                    schema.get("enum").valueStream().map(JsonNode::asString).toList(),
                    complaints);
        } else if (type.equals("number") || type.equals("integer")) {
            Matcher range = RANGE.matcher(complaints);
            if (!range.find()
                    || type.equals("integer") != (range.group(1) != null)
                    || differs(schema.get("minimum"), range.group(2))
                    || differs(schema.get("maximum"), range.group(3))) {
                disagreements.add(path + ": the schema has " + schema + ", and the readers say: " + complaints);
            }
        } else if (type.equals("boolean") != complaints.contains("expected true or false")
                || complaints.contains("expected keys and values")) {
            disagreements.add(path + ": the schema has " + schema + ", and the readers say: " + complaints);
        }
    }

    /** The schema leaves out a bound that is only that of a machine's integer. */
    private static boolean differs(@Nullable JsonNode bound, String readers) {
        BigDecimal wanted = new BigDecimal(readers);
        return bound == null
                ? wanted.abs().doubleValue() < Integer.MAX_VALUE
                : bound.decimalValue().compareTo(wanted) != 0;
    }

    private void compareWords(String path, Collection<String> words, String complaints) {
        Matcher known = KNOWN.matcher(complaints);
        if (!known.find()) {
            disagreements.add(path + ": the schema has " + words + ", and the readers say: " + complaints);
            return;
        }
        List<String> accepted = List.of(
                Optional.ofNullable(known.group(2)).orElse(known.group(1)).split(", ", -1));
        var onlyReaders = new TreeSet<>(accepted);
        var onlySchema = new TreeSet<>(words);
        words.forEach(onlyReaders::remove);
        accepted.forEach(onlySchema::remove);
        if (!onlyReaders.isEmpty() || !onlySchema.isEmpty()) {
            disagreements.add(
                    path + ": only the readers have " + onlyReaders + ", and only the schema has " + onlySchema);
        }
    }

    private static String complaints(Place place, JsonNode value) {
        List<String> complaints = new ArrayList<>();
        for (JsonNode scenario : place.apply(value)) {
            try {
                ScenarioReader.read(scenario.toString().getBytes(UTF_8), List.of(), Examples::file);
            } catch (InvalidInputException e) {
                complaints.add(e.getMessage());
            }
        }
        return String.join("\n", complaints);
    }

    private JsonNode resolved(JsonNode schema) {
        if (!schema.has("$ref")) {
            return schema;
        }
        ObjectNode merged = (ObjectNode)
                resolved(root.at(schema.get("$ref").asString().substring(1))).deepCopy();
        return merged.setAll((ObjectNode) schema).without("$ref");
    }

    private static ObjectNode object(String key, JsonNode value) {
        return JSON.objectNode().set(key, value);
    }
}
