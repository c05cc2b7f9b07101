package dev.tickscope.recording.simulator;

import java.util.List;

/**
 * What a {@link Fork} at one tick can change, as it stands on that tick. What is copied from the scenario has every
 * scalar as text, which a fork reads as the scenario does.
 */
public record Changeable(List<ChangeableSetting> settings, List<PawnScript> pawns, List<LevelPart> parts) {
    public static final Changeable NOTHING = new Changeable(List.of(), List.of(), List.of());

    /**
     * @param key for a fork's {@code set}
     * @param group {@code tuning}, {@code link} or {@code run}
     * @param usual the value that it has unless a scenario sets it
     */
    public record ChangeableSetting(
            String key, String group, Object value, Object usual, String unit, String meaning) {}

    /**
     * @param inputs those from the tick on, which a fork's {@code inputs} replace
     * @param unlisted how many more there are
     */
    public record PawnScript(String name, boolean bot, List<Object> inputs, int unlisted) {}

    /** @param list where it stands in a level, such as {@code boxes} */
    public record LevelPart(String list, String name, Object keys) {}
}
