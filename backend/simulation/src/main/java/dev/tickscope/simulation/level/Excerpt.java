package dev.tickscope.simulation.level;

/** Shows a piece of a file in an error. */
final class Excerpt {
    private static final int MAX_LENGTH = 40;

    private Excerpt() {}

    static String of(String text) {
        String shown = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        return "'" + shown.replaceAll("\\p{C}", "?") + "'";
    }
}
