package dev.tickscope.recording.query;

import java.util.Arrays;
import java.util.Optional;

enum Operator {
    EQUAL("="),
    NOT_EQUAL("!="),
    LESS("<"),
    AT_MOST("<="),
    GREATER(">"),
    AT_LEAST(">="),
    CONTAINS("~");

    static final String CHARACTERS = "=!<>~";
    static final String LISTED = "=, !=, <, <=, >, >= or ~";

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    static Optional<Operator> of(String symbol) {
        // Programmers type == by habit, and it can only mean one thing.
        String meant = symbol.equals("==") ? "=" : symbol;
        return Arrays.stream(values()).filter(it -> it.symbol.equals(meant)).findFirst();
    }

    boolean orders() {
        return this != EQUAL && this != NOT_EQUAL && this != CONTAINS;
    }

    /** Whether it holds for a value that compares to the literal as {@code sign} does to zero. */
    boolean holds(int sign) {
        return switch (this) {
            case EQUAL -> sign == 0;
            case NOT_EQUAL -> sign != 0;
            case LESS -> sign < 0;
            case AT_MOST -> sign <= 0;
            case GREATER -> sign > 0;
            case AT_LEAST -> sign >= 0;
            case CONTAINS -> false;
        };
    }
}
