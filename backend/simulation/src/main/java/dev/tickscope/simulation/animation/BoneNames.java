package dev.tickscope.simulation.animation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Guesses from the names that riggers use which bones are a pair, and which of the mannequin's each stands for. */
public final class BoneNames {
    private static final Pattern BETWEEN_WORDS = Pattern.compile(
            "[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})");
    private static final Map<String, String> SIDES = Map.of("l", "_L", "left", "_L", "r", "_R", "right", "_R");
    /** What tools put before or after every bone's name. */
    private static final Set<String> NOISE =
            Set.of("b", "base", "bip", "bone", "c", "cc", "def", "j", "jnt", "joint", "mixamorig");

    private static final Map<String, List<String>> SPELLINGS = Map.of(
            "Pelvis", List.of("pelvis", "hips", "hip"),
            "Neck", List.of("neck"),
            "Head", List.of("head"),
            "Weapon", List.of("weapon", "gun"),
            "UpperArm", List.of("upperarm", "uparm", "arm"),
            "Forearm", List.of("forearm", "lowerarm", "elbow"),
            "Hand", List.of("hand", "wrist"),
            "Thigh", List.of("thigh", "upleg", "upperleg"),
            "Calf", List.of("calf", "shin", "lowerleg", "leg", "knee"),
            "Foot", List.of("foot", "ankle"));

    /** @param side {@code _L}, {@code _R} or empty */
    private record Name(String side, List<String> words) {
        static Name of(String name) {
            List<String> words = Arrays.stream(BETWEEN_WORDS.split(name.substring(name.lastIndexOf(':') + 1), -1))
                    .filter(word -> !word.isEmpty())
                    .map(word -> word.toLowerCase(Locale.ROOT))
                    .toList();
            return new Name(
                    words.stream()
                            .filter(SIDES::containsKey)
                            .map(word -> SIDES.getOrDefault(word, ""))
                            .findFirst()
                            .orElse(""),
                    words.stream().filter(word -> !SIDES.containsKey(word)).toList());
        }

        /** Some exporters end each name with a running number, which differs between the sides. */
        Name unnumbered() {
            boolean numbered = !words.isEmpty() && isNumber(words.get(words.size() - 1));
            return numbered ? new Name(side, words.subList(0, words.size() - 1)) : this;
        }

        String gist() {
            return words.stream()
                    .filter(word -> !isNumber(word) && !NOISE.contains(word))
                    .collect(Collectors.joining());
        }

        private static boolean isNumber(String word) {
            return Character.isDigit(word.charAt(0));
        }
    }

    private BoneNames() {}

    /** Each bone that has a counterpart, with that counterpart. */
    public static Map<String, String> pairs(List<String> bones) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (boolean numbered : new boolean[] {true, false}) {
            Map<Name, String> waiting = new HashMap<>();
            for (String bone : bones) {
                Name name = numbered ? Name.of(bone) : Name.of(bone).unnumbered();
                if (name.side.isEmpty() || pairs.containsKey(bone)) {
                    continue;
                }
                String other = waiting.remove(new Name(name.side.equals("_L") ? "_R" : "_L", name.words));
                if (other == null) {
                    waiting.putIfAbsent(name, bone);
                } else {
                    pairs.put(bone, other);
                    pairs.put(other, bone);
                }
            }
        }
        return pairs;
    }

    /** The first bone that fits each of {@link Humanoid#ROLES}, by role. */
    public static Map<String, String> roles(List<String> bones) {
        Map<String, String> roles = new HashMap<>();
        for (String bone : bones) {
            Name name = Name.of(bone);
            SPELLINGS.forEach((part, spellings) -> {
                if (spellings.contains(name.gist()) && Humanoid.ROLES.contains(part + name.side)) {
                    roles.putIfAbsent(part + name.side, bone);
                }
            });
        }
        return roles;
    }
}
