package dev.tickscope.server.series;

import dev.tickscope.recording.InvalidInputException;

/** What is taken from a record's field. */
enum Measure {
    VALUE,
    /** How far a number or a vector has moved since the record before, for each tick between them. */
    CHANGE;

    static Measure parse(String text) {
        return switch (text) {
            case "value" -> VALUE;
            case "change" -> CHANGE;
            default -> throw new InvalidInputException("measure is '" + text + "'; it must be value or change");
        };
    }
}
