package dev.tickscope.recording.explain;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Ties things together by their names, which is all that the explainer knows of a game's rules. */
final class Words {
    private static final Pattern BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private Words() {}

    /** Whether the name's first word is in the text: {@code evadeCooldownSteps} in "Evade was refused". */
    static boolean isIn(String name, String text) {
        return of(name).limit(1).anyMatch(first -> of(text).anyMatch(first::equals));
    }

    private static Stream<String> of(String text) {
        return BREAK.splitAsStream(text).filter(word -> !word.isEmpty()).map(word -> word.toLowerCase(Locale.ROOT));
    }
}
