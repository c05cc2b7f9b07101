package dev.tickscope.server.runs;

import dev.tickscope.recording.InvalidInputException;

/** How quickly a scenario is run. */
public enum Pace {
    FAST,
    REALTIME;

    static Pace parse(String text) {
        for (Pace pace : values()) {
            if (pace.name().equalsIgnoreCase(text)) {
                return pace;
            }
        }
        throw new InvalidInputException("pace is '" + text + "'; it must be fast or realtime");
    }
}
