package dev.tickscope.simulation.collision;

import dev.tickscope.recording.InvalidInputException;
import java.util.List;
import java.util.stream.IntStream;

/** The bits that say what a check tests and reports. */
public final class CheckFlags {
    public static final int LEVEL = 1;
    public static final int ACTORS = 1 << 1;

    /** Tests props' triangles and pawns' bodies in place of their simple colliders. */
    public static final int COMPLEX = 1 << 2;

    /** Fills in each hit's material and physical material. */
    public static final int MATERIAL = 1 << 3;

    /** Keeps only the first hit. */
    public static final int SINGLE_RESULT = 1 << 4;

    /** By bit. */
    private static final List<String> WORDS = List.of("level", "actors", "complex", "material", "singleResult");

    private static final List<List<String>> WORDS_OF_FLAGS =
            IntStream.range(0, 1 << WORDS.size()).mapToObj(CheckFlags::spell).toList();

    private CheckFlags() {}

    public static List<String> toWords(int flags) {
        return WORDS_OF_FLAGS.get(flags);
    }

    public static int fromWords(List<String> words) {
        int flags = 0;
        for (String word : words) {
            int bit = WORDS.indexOf(word);
            if (bit < 0) {
                throw new InvalidInputException(
                        "unknown flag '" + word + "'; the flags are " + String.join(", ", WORDS));
            }
            flags |= 1 << bit;
        }
        return flags;
    }

    private static List<String> spell(int flags) {
        return IntStream.range(0, WORDS.size())
                .filter(bit -> (flags >> bit & 1) != 0)
                .mapToObj(WORDS::get)
                .toList();
    }
}
