package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.tuning.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schema of scenarios: a written outline, filled in from the game's own tables. */
public final class ScenarioSchema {
    private static final String OUTLINE = "/scenario-schema.yaml";
    private static final int MAX_ALIASES = 1000;

    private ScenarioSchema() {}

    public static JsonNode build() {
        ObjectNode schema = outline();
        closeObjects(schema);
        ObjectNode definitions = schema.withObjectProperty("$defs");
        definitions.set("move", words(MoveTable.STANDARD.names()));
        definitions.set("request", words(ScriptReader.REQUESTS));
        definitions.set(
                "damageType",
                words(Arrays.stream(DamageType.values()).map(type -> type.word).toList()));
        definitions.set("tuning", tuning());
        return schema;
    }

    private static ObjectNode outline() {
        LoadSettings settings =
                LoadSettings.builder().setMaxAliasesForCollections(MAX_ALIASES).build();
        try (InputStream in = Objects.requireNonNull(ScenarioSchema.class.getResourceAsStream(OUTLINE))) {
            return RecordJson.MAPPER.valueToTree(new Load(settings).loadFromInputStream(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The readers refuse every key that they do not know. */
    private static void closeObjects(JsonNode node) {
        node.forEach(ScenarioSchema::closeObjects);
        if (node instanceof ObjectNode object && object.has("properties")) {
            object.putIfAbsent("type", object.stringNode("object"));
            object.put("additionalProperties", false);
        }
    }

    private static ObjectNode words(List<String> words) {
        ObjectNode schema = RecordJson.MAPPER.createObjectNode();
        words.forEach(schema.putArray("enum")::add);
        return schema;
    }

    private static ObjectNode tuning() {
        ObjectNode tuning = RecordJson.MAPPER.createObjectNode().put("type", "object");
        ObjectNode properties = tuning.putObject("properties");
        SettingCatalog.ALL.forEach(setting -> describe(setting, properties.putObject(setting.key())));
        String firstWords = SettingCatalog.ALL.stream()
                .map(setting -> setting.key().substring(0, setting.key().indexOf('.')))
                .distinct()
                .collect(Collectors.joining("|", "^(", ")$"));
        tuning.putObject("patternProperties")
                .putObject(firstWords)
                .put("type", "object")
                .put("description", "Keys that are nested word by word.");
        return tuning.put("additionalProperties", false);
    }

    private static void describe(Setting setting, ObjectNode schema) {
        Setting.Unit unit = setting.unit();
        schema.put("description", setting.meaning() + (unit.symbol.isEmpty() ? "" : " (" + unit.symbol + ")"));
        if (unit == Setting.Unit.SWITCH) {
            schema.put("type", "boolean").put("default", setting.defaultValue() != 0);
            return;
        }
        schema.put("type", unit == Setting.Unit.COUNT ? "integer" : "number")
                .put("minimum", plain(unit.min))
                .put("maximum", plain(unit.max))
                .put("default", plain(setting.defaultValue()));
    }

    private static BigDecimal plain(double value) {
        return new BigDecimal(
                new BigDecimal(RecordJson.shortest(value)).stripTrailingZeros().toPlainString());
    }
}
