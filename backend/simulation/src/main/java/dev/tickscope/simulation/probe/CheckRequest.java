package dev.tickscope.simulation.probe;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.scenario.document.Words;
import dev.tickscope.simulation.world.World;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/**
 * A check that a user asks of a recorded world. Other keys are ignored, so a recorded check can be sent back as it is.
 *
 * @param asker the entity that the check does not hit, or empty
 */
record CheckRequest(String peer, String asker, Shape shape, boolean overlap, Vec3 start, Vec3 end, int flags) {
    private static final List<String> SHAPES = List.of("line", "extent", "capsule", "point");

    static CheckRequest parse(JsonNode json, List<String> peers) {
        if (!json.isObject()) {
            throw new InvalidInputException("a check is an object with shape, start, end and extent");
        }
        String peer = text(json, "peer", World.SERVER);
        if (!peers.contains(peer)) {
            throw new InvalidInputException(Words.unknown("peer", peer, peers));
        }
        String kind = text(json, "shape", "line").toLowerCase(Locale.ROOT);
        boolean overlap = kind.equals("point");
        Vec3 start = vector(json, "start");
        return new CheckRequest(
                peer,
                text(json, "entity", ""),
                shape(json, kind),
                overlap,
                start,
                overlap ? start : vector(json, "end"),
                flags(json));
    }

    private static Shape shape(JsonNode json, String kind) {
        return switch (kind) {
            case "line" -> Shape.LINE;
            case "extent" -> Shape.box(vector(json, "extent"));
            case "capsule" -> capsule(vector(json, "extent"));
            case "point" -> {
                Vec3 extent = json.hasNonNull("extent") ? vector(json, "extent") : Vec3.ZERO;
                yield extent.isZero()
                        ? Shape.LINE
                        : text(json, "volume", "").equals("capsule") ? capsule(extent) : Shape.box(extent);
            }
            default -> throw new InvalidInputException(Words.unknown("shape", kind, SHAPES));
        };
    }

    private static Shape capsule(Vec3 extent) {
        if (extent.x() != extent.y() || extent.z() < extent.x()) {
            throw new InvalidInputException(
                    "a capsule's extent is [radius, radius, halfHeight], and its half height includes its caps");
        }
        return Shape.capsule(extent.x(), extent.z());
    }

    /** Flags that name neither the level nor actors only say how to ask the level. */
    private static int flags(JsonNode json) {
        JsonNode words = json.path("flags");
        if (!json.hasNonNull("flags")) {
            return CheckFlags.LEVEL;
        }
        if (!words.isArray() || !words.valueStream().allMatch(JsonNode::isString)) {
            throw new InvalidInputException("flags must be a list of words, such as [\"level\", \"actors\"]");
        }
        int flags =
                CheckFlags.fromWords(words.valueStream().map(JsonNode::asString).toList());
        return (flags & (CheckFlags.LEVEL | CheckFlags.ACTORS)) == 0 ? flags | CheckFlags.LEVEL : flags;
    }

    private static String text(JsonNode json, String key, String otherwise) {
        if (json.hasNonNull(key) && !json.path(key).isString()) {
            throw new InvalidInputException(key + " must be text");
        }
        return json.hasNonNull(key) ? json.path(key).asString() : otherwise;
    }

    static Vec3 vector(JsonNode json, String key) {
        JsonNode parts = json.path(key);
        if (!parts.isArray() || parts.size() != 3 || !parts.valueStream().allMatch(JsonNode::isNumber)) {
            throw new InvalidInputException(key + " must be three numbers: [x, y, z]");
        }
        return new Vec3(number(parts.path(0)), number(parts.path(1)), number(parts.path(2)));
    }

    private static double number(JsonNode number) {
        return number.numberValue().doubleValue();
    }
}
