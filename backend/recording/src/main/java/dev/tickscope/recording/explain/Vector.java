package dev.tickscope.recording.explain;

import tools.jackson.databind.JsonNode;

record Vector(double x, double y, double z) {
    /** A game in a plane gives two numbers. */
    static boolean isOne(JsonNode list) {
        return list.isArray()
                && (list.size() == 3 || list.size() == 2)
                && list.valueStream().allMatch(JsonNode::isNumber);
    }

    static Vector of(JsonNode list) {
        return new Vector(Values.real(list.path(0)), Values.real(list.path(1)), Values.real(list.path(2)));
    }

    /** Zero unless both are vectors. */
    static Vector between(JsonNode from, JsonNode to) {
        return isOne(from) && isOne(to) ? of(to).minus(of(from)) : new Vector(0, 0, 0);
    }

    Vector minus(Vector other) {
        return new Vector(x - other.x, y - other.y, z - other.z);
    }

    double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }
}
