package dev.tickscope.recording.simulator;

import dev.tickscope.recording.InvalidInputException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** All that the service and the command line know of the game. */
@FunctionalInterface
public interface Simulator {
    /**
     * Reads and checks a scenario and every file that it names, so that nothing about it fails later.
     *
     * @param scenario YAML or JSON
     * @param overrides {@code KEY=VALUE} changes, each a scenario path or a tuning key
     * @throws InvalidInputException naming the place and the cause
     */
    Simulation load(byte[] scenario, List<String> overrides, AssetSource assets);

    /** Like {@link #load}, with a person in place of one pawn's inputs. */
    default LiveScenario play(byte[] scenario, List<String> overrides, AssetSource assets, Seat seat) {
        throw new InvalidInputException("this game cannot be played live");
    }

    /** What a recording notes, so that a later build can tell whether it would simulate the same. */
    default Rules rules() {
        return new Rules("unversioned", Map.of());
    }

    /**
     * Writes a scenario that loads as one text that needs no overrides and no included level, with one more expectation.
     *
     * @param leftOut which of {@link Simulation#expectations} to drop
     * @param entry an entry of {@code expect}, as YAML or JSON
     */
    default String withExpectation(
            byte[] scenario, List<String> overrides, AssetSource assets, Set<Integer> leftOut, byte[] entry) {
        throw new InvalidInputException("this game's scenarios cannot be rewritten");
    }

    /**
     * The triangles of an OBJ or glTF file, as a binary PLY file.
     *
     * @param place where each vertex goes, as {@code [x, y, z]}
     */
    default byte[] meshAsPly(String fileName, byte[] file, UnaryOperator<double[]> place) {
        throw new InvalidInputException("this game reads no mesh files");
    }

    /** The JSON Schema of scenarios. The empty one allows anything. */
    default JsonNode schema() {
        return JsonNodeFactory.instance.objectNode();
    }
}
