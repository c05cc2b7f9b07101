package dev.tickscope.recording;

import java.util.Arrays;
import java.util.Locale;

/** The few kinds of record that serve every producer. */
public enum RecordType {
    STATE,
    CHECK,
    SPAN,
    DECISION,
    MOVE,
    EVENT,
    SHAPE;

    private final String jsonName = name().toLowerCase(Locale.ROOT);

    public static RecordType parse(String text) {
        for (RecordType type : values()) {
            if (type.jsonName.equalsIgnoreCase(text)) {
                return type;
            }
        }
        throw new InvalidInputException("unknown record type '" + text + "'; the types are "
                + Arrays.stream(values()).map(RecordType::jsonName).toList());
    }

    public String jsonName() {
        return jsonName;
    }

    /** Whether a record of this type with no {@code endTick} lasts to the end of the session. */
    public boolean lasts() {
        return this == SPAN || this == SHAPE;
    }
}
