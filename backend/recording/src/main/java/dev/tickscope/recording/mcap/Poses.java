package dev.tickscope.recording.mcap;

import dev.tickscope.recording.Axes;
import dev.tickscope.recording.RecordJson;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes a state a {@code foxglove.PoseInFrame}: in metres, with X forward, Y left and Z up. */
final class Poses {
    static final String SCHEMA_NAME = "foxglove.PoseInFrame";
    private static final long NANOS = 1_000_000_000;
    private static final List<String> PARTS = List.of("x", "y", "z", "w");

    private final double metresPerUnit;
    private final boolean yUp;
    /** 1 for right-handed axes, and -1 for those that must be mirrored. */
    private final int hand;

    Poses(JsonNode header) {
        metresPerUnit = Axes.centimetresIn(header.path("units").stringValue("cm")) / 100;
        yUp = header.path("up").stringValue("z").equals("y");
        hand = header.path("handed").stringValue("left").equals("left") ? -1 : 1;
    }

    /** Null for a state without a sound position. */
    @Nullable
    ObjectNode of(JsonNode state, long time) {
        JsonNode given = state.path("position");
        double[] position = numbers(given, given.size() == 2 ? 2 : 3);
        if (position == null) {
            return null;
        }
        ObjectNode message = RecordJson.MAPPER.createObjectNode();
        message.putObject("timestamp").put("sec", time / NANOS).put("nsec", time % NANOS);
        ObjectNode pose = message.put("frame_id", "world").putObject("pose");
        put(pose.putObject("position"), Arrays.copyOf(position, 3), metresPerUnit);
        double[] rotation = rotation(state);
        // A mirror turns a rotation the other way.
        put(pose.putObject("orientation"), rotation, hand).put("w", rotation[3]);
        return message;
    }

    private double[] rotation(JsonNode state) {
        double[] given = numbers(state.path("rotation"), 4);
        if (given != null) {
            return given;
        }
        double yaw =
                state.path("yaw").isNumber() ? state.path("yaw").numberValue().doubleValue() : 0;
        double half = Double.isFinite(yaw) ? StrictMath.toRadians(yaw) / 2 : 0;
        double sine = StrictMath.sin(half);
        return new double[] {0, yUp ? sine : 0, yUp ? 0 : sine, StrictMath.cos(half)};
    }

    private ObjectNode put(ObjectNode into, double[] own, double scale) {
        double[] turned =
                yUp ? new double[] {-hand * own[2], -own[0], own[1]} : new double[] {own[0], hand * own[1], own[2]};
        for (int axis = 0; axis < turned.length; axis++) {
            // Adding 0 makes -0.0 plain 0.
            into.put(PARTS.get(axis), turned[axis] * scale + 0.0);
        }
        return into;
    }

    private static double @Nullable [] numbers(JsonNode list, int count) {
        if (!list.isArray() || list.size() != count) {
            return null;
        }
        double[] numbers = new double[count];
        for (int index = 0; index < count; index++) {
            numbers[index] = list.get(index).isNumber() ? RecordJson.meaning(list.get(index)) : Double.NaN;
            if (!Double.isFinite(numbers[index])) {
                return null;
            }
        }
        return numbers;
    }
}
