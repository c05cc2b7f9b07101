package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

import dev.tickscope.recording.chunk.Predictor.Guess;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * How one column is packed, as a chunk's directory says.
 *
 * @param twin the value column that it is predicted from, or {@link #NO_TWIN}
 * @param tokens with {@code bits}, how many bytes it has of each
 */
record Packing(Kind kind, int decimals, Guess guess, int twin, int tokens, int bits) {
    static final int NO_TWIN = -1;

    private static final List<String> KEYS = List.of("kind", "decimals", "guess", "twin", "tokens", "bits");
    private static final List<Guess> GUESSES = List.of(Guess.values());

    /** A list for each part, which compresses better than an object for each column. */
    static void write(List<Packing> packings, ObjectNode json) {
        List<ArrayNode> lists = KEYS.stream().map(json::putArray).toList();
        for (Packing it : packings) {
            int[] parts = {it.kind.code, it.decimals, GUESSES.indexOf(it.guess), it.twin, it.tokens, it.bits};
            for (int part = 0; part < parts.length; part++) {
                lists.get(part).add(parts[part]);
            }
        }
    }

    static List<Packing> read(JsonNode json) {
        List<JsonNode> lists = KEYS.stream().map(json::path).toList();
        List<Packing> packings = new ArrayList<>();
        int[] parts = new int[KEYS.size()];
        for (int column = 0; column < lists.get(0).size(); column++) {
            for (int part = 0; part < parts.length; part++) {
                JsonNode number = lists.get(part).path(column);
                require(number.isInt(), "a column's packing is unknown");
                parts[part] = number.intValue();
            }
            require(parts[2] >= 0 && parts[2] < GUESSES.size(), "a column's packing is unknown");
            packings.add(
                    new Packing(Kind.ofCode(parts[0]), parts[1], GUESSES.get(parts[2]), parts[3], parts[4], parts[5]));
        }
        return packings;
    }

    Packing {
        int mostDecimals = kind == Kind.FLOAT64 ? Column.MAX_DECIMALS : Column.PLAIN;
        require(
                decimals >= Column.PLAIN && decimals <= mostDecimals && twin >= NO_TWIN && tokens >= 0 && bits >= 0,
                "a column's packing is unknown");
    }
}
