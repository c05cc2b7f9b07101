package dev.tickscope.recording.diff;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a diff lets pass at one path of a record, and below it. A path says nothing of the lists on its way. */
final class Leeway {
    private static final String TYPE = "type=";

    private final Map<String, Leeway> children = new HashMap<>();
    private final Set<RecordType> ignoredTypes = EnumSet.noneOf(RecordType.class);
    private double tolerance = Double.NaN;
    private boolean ignored;

    /** For a path that no option names. */
    private static final Leeway PLAIN = new Leeway();

    static Leeway of(DiffOptions options) {
        var root = new Leeway();
        root.tolerance = 0;
        for (String text : options.tolerances()) {
            int equals = text.lastIndexOf('=');
            (equals < 0 ? root : root.reach(text.substring(0, equals))).tolerance = number(text, equals + 1);
        }
        for (String path : options.ignored().stream()
                .flatMap(paths -> Stream.of(paths.split(",", -1)))
                .map(String::strip)
                .toList()) {
            if (path.startsWith(TYPE)) {
                root.ignoredTypes.add(RecordType.parse(path.substring(TYPE.length())));
            } else {
                root.reach(path).ignored = true;
            }
        }
        // Records are paired by these, and a record may leave its peer to the default.
        Stream.of("type", "tick", "peer", "entity").forEach(key -> root.reach(key).ignored = true);
        if (options.offset() != 0) {
            // Games make these from the tick.
            Stream.of("id", "cause", "time", "steps.checks").forEach(key -> root.reach(key).ignored = true);
        }
        return root;
    }

    private static double number(String text, int from) {
        try {
            BigDecimal number = new BigDecimal(text.substring(from).strip());
            if (number.signum() >= 0) {
                return number.doubleValue();
            }
        } catch (NumberFormatException e) {
            throw wrongTolerance(text);
        }
        throw wrongTolerance(text);
    }

    private static InvalidInputException wrongTolerance(String text) {
        return new InvalidInputException(
                "tolerance is '" + text + "'; it must be a number from 0 up, such as 0.01, or PATH=NUMBER");
    }

    private Leeway reach(String path) {
        Leeway node = this;
        for (String key : path.strip().split("\\.", -1)) {
            if (key.isEmpty() || key.contains("=")) {
                throw new InvalidInputException("'" + path + "' is not a path, such as position or fields.health");
            }
            node = node.children.computeIfAbsent(key, unused -> new Leeway());
        }
        return node;
    }

    Leeway child(String key) {
        return children.getOrDefault(key, PLAIN);
    }

    /** @param step an axis or an index */
    Leeway element(String step) {
        return children.getOrDefault(step, this);
    }

    boolean isIgnored() {
        return ignored;
    }

    boolean ignores(RecordType type) {
        return ignoredTypes.contains(type);
    }

    boolean saysMoreBelow() {
        return !children.isEmpty();
    }

    double tolerance(double inherited) {
        return Double.isNaN(tolerance) ? inherited : tolerance;
    }
}
