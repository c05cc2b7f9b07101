package dev.tickscope.simulation.tuning;

/** A figure of the game that a scenario may change. Each is a constant of the class whose rule it tunes. */
public record Setting(String key, double defaultValue, Unit unit, String meaning) {

    /** What a setting measures, and the values that make sense for it. */
    public enum Unit {
        CENTIMETRES("cm", 0, 10_000),
        SQUARE_CENTIMETRES("cm²", 0, 1e8),
        RADIUS_OR_ALL("cm", -1, 10_000),
        IMPULSE("", 0, 1e5),
        SECONDS("s", 0, 600),
        SPEED("cm/s", 0, 1e5),
        ACCELERATION("cm/s²", 0, 1e9),
        DEGREES("°", 0, 180),
        TURN_RATE("°/s", 1, 1e6),
        FACTOR("×", 0, 100),
        FRACTION("", 0, 1),
        COUNT("", 1, 1000),
        POINTS("", 0, 1e6),
        SWITCH("", 0, 1);

        public final String symbol;
        public final double min;
        public final double max;

        Unit(String symbol, double min, double max) {
            this.symbol = symbol;
            this.min = min;
            this.max = max;
        }

        public Setting setting(String key, double defaultValue, String meaning) {
            return new Setting(key, defaultValue, this, meaning);
        }
    }

    /** A known mistake, off unless a scenario switches it on. */
    public static Setting mistake(String key, String meaning) {
        return Unit.SWITCH.setting(key, 0, meaning);
    }
}
