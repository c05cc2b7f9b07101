package dev.tickscope.simulation.skin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class FaultyRigTest {
    private static final Puppet HOUND = Puppet.hound();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            breakable: [head, wing]          | rig.breakable[1]: the rig has no joint 'wing'; it has hips, tail, chest, head, foreleg.l,
            breakable: hips                  | 'hips' is a root
            mirror: {wing: tail}             | the rig has no joint 'wing'; it has hips,
            mirror: {head: tail, chest: tail}| a bone can be in only one pair
            animations: {move: Gallop}       | the rig has no animation 'Gallop'; it has Walk
            humanoid: true                   | no bone was found for UpperArm_R, Forearm_R,
            up: y, facing: -y                | must be another axis than 'up'
            scale: 1                         | check 'scale' and 'up'
            """)
    void aWrongKeySaysWhatTheFileHas(String keys, String problem) {
        assertThatThrownBy(() -> Rigged.load(HOUND.bytes(), keys))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /nodes/9/skin                               | null           | own.gltf: it has no skin, so it cannot be a rig; its meshes are 'body'
            /buffers/0/uri                              | "body.bin"     | buffers[0].uri: 'body.bin' is outside the file
            /skins/0/joints                             | [0, 1]         | and the skin has 2
            /accessors/0/count                          | 3              | it has fewer inverseBindMatrices than joints
            /accessors/1                                | {"type": "SCALAR", "componentType": 5125, "count": 2000000000} | too many triangles; a rig may have 200000
            /accessors/3/count                          | 3              | JOINTS_0: it has 3 elements for
            /meshes/0/primitives/0/attributes/WEIGHTS_0 | null           | there is no WEIGHTS_0 to go with it
            /nodes/2/scale                              | [1, 0, 1]      | nodes[2]: a joint's transform must be finite
            /nodes/3/children                           | [2]            | is its own ancestor
            /animations/0/samplers/0/interpolation      | "CUBICSPLINE"  | it has 3 values for 3 times
            """)
    void aBrokenFileNamesThePlaceAndTheCause(String pointer, String value, String problem) {
        assertThatThrownBy(() -> Rigged.load(changed(pointer, value), ""))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void noWrongValueAnywhereInAFileIsWorseThanAnError() {
        List<String> pointers = new ArrayList<>();
        collect("", HOUND.json, pointers);
        int refused = 0;
        for (String pointer : pointers) {
            for (String value : List.of("null", "1", "1e300", "[]")) {
                try {
                    Rigged.load(changed(pointer, value), "");
                } catch (InvalidInputException expected) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(pointers.size());
    }

    /** The first of each list stands for the rest. */
    private static void collect(String pointer, JsonNode node, List<String> pointers) {
        if (!pointer.isEmpty()) {
            pointers.add(pointer);
        }
        node.forEachEntry((key, value) -> collect(pointer + "/" + key, value, pointers));
        if (node.isArray()) {
            collect(pointer + "/0", node.get(0), pointers);
        }
    }

    private static byte[] changed(String pointer, String value) {
        ObjectNode json = HOUND.json.deepCopy();
        JsonPointer place = JsonPointer.compile(pointer);
        JsonNode replacement = RecordJson.MAPPER.readTree(value);
        if (json.at(place.head()) instanceof ArrayNode list) {
            list.set(place.last().getMatchingIndex(), replacement);
        } else {
            ((ObjectNode) json.at(place.head())).set(place.last().getMatchingProperty(), replacement);
        }
        return RecordJson.MAPPER.writeValueAsBytes(json);
    }
}
