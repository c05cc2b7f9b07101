package dev.tickscope.simulation.level;

import dev.tickscope.recording.InvalidInputException;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A value in a glTF document that knows its path, so that an error can name it. */
record GltfValue(String path, JsonNode json) {
    GltfValue get(String key) {
        return new GltfValue(path.isEmpty() ? key : path + "." + key, json.path(key));
    }

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    /** None if the value is absent. */
    List<GltfValue> elements() {
        if (!json.isArray() && !isAbsent()) {
            throw wrong("must be a list");
        }
        return IntStream.range(0, json.size()).mapToObj(this::element).toList();
    }

    /** The element of this list that another value refers to. */
    GltfValue at(GltfValue reference) {
        int index = reference.count();
        if (!json.isArray() || index >= json.size()) {
            throw reference.wrong("index " + index + " is out of range; " + path + " has " + json.size());
        }
        return element(index);
    }

    private GltfValue element(int index) {
        return new GltfValue(path + "[" + index + "]", json.path(index));
    }

    int count() {
        if (!json.isNumber() || !json.canConvertToInt() || json.intValue() < 0) {
            throw wrong("must be a whole number from 0");
        }
        return json.intValue();
    }

    int countOr(int absent) {
        return isAbsent() ? absent : count();
    }

    /** Empty if the value is no text. */
    String text() {
        return json.isString() ? json.stringValue() : "";
    }

    /** As many numbers as the default has. */
    double[] numbersOr(double... absent) {
        if (isAbsent()) {
            return absent;
        }
        if (!json.isArray()
                || json.size() != absent.length
                || !json.valueStream().allMatch(JsonNode::isNumber)) {
            throw wrong("must be " + absent.length + " numbers");
        }
        return json.valueStream()
                .mapToDouble(number -> number.numberValue().doubleValue())
                .toArray();
    }

    InvalidInputException wrong(String cause) {
        return new InvalidInputException(path + ": " + cause);
    }

    private boolean isAbsent() {
        return json.isMissingNode() || json.isNull();
    }
}
