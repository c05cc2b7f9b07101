package dev.tickscope.simulation.scenario.document;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Wording for messages about what a user typed. */
public final class Words {
    private static final int MAX_QUOTED = 60;
    private static final int MAX_LISTED = 40;

    private Words() {}

    public static String quoted(String text) {
        return "'" + shortened(text) + "'";
    }

    /** Names the nearest known word, and the others if they are few. */
    public static String unknown(String what, String typed, List<String> known) {
        String lower = shortened(typed).toLowerCase(Locale.ROOT);
        String nearest = known.stream()
                .min(Comparator.comparing((String word) -> !shareAStart(lower, word.toLowerCase(Locale.ROOT)))
                        .thenComparing(word ->
                                LevenshteinDistance.getDefaultInstance().apply(lower, word.toLowerCase(Locale.ROOT))))
                .map(word -> "did you mean " + quoted(word) + "?")
                .orElse("there are none");
        String all = known.size() > 1 && known.size() <= MAX_LISTED ? " Known: " + String.join(", ", known) : "";
        return "unknown " + what + " " + quoted(typed) + "; " + nearest + all;
    }

    /** A word that was cut short, as "lat" is of "latencyMs", is many edits away and still the one meant. */
    private static boolean shareAStart(String typed, String word) {
        return typed.length() >= 3 && word.startsWith(typed);
    }

    private static String shortened(String text) {
        return text.length() <= MAX_QUOTED ? text : text.substring(0, MAX_QUOTED) + "…";
    }
}
