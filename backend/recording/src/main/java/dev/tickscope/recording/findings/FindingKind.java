package dev.tickscope.recording.findings;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickscope.recording.InvalidInputException;
import java.util.Arrays;
import java.util.Locale;

/** In the order in which the list leads with them. */
public enum FindingKind {
    DROPPED,
    ERROR,
    CORRECTION,
    INSIDE,
    STUCK,
    JUMP,
    REFUSAL,
    SPIKE;

    public static FindingKind parse(String text) {
        return Arrays.stream(values())
                .filter(kind -> kind.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("unknown kind of finding '" + text + "'; the kinds are "
                        + Arrays.stream(values()).map(FindingKind::jsonName).toList()));
    }

    @JsonValue
    public String jsonName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
