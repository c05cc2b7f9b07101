package dev.tickscope.simulation.level;

import java.util.List;

/** One property of one node over time, as a glTF animation's sampler gives it. */
final class GltfChannel {
    private static final String STEP = "STEP";
    private static final String CUBIC = "CUBICSPLINE";
    private static final List<String> INTERPOLATIONS = List.of("LINEAR", STEP, CUBIC);
    /** Turns that are closer than this, as a cosine, have no arc to speak of. */
    private static final double PARALLEL = 0.9995;

    private final boolean isRotation;
    private final int width;
    private final String interpolation;
    private final GltfAccessor times;
    private final GltfAccessor values;

    GltfChannel(GltfFile file, GltfValue sampler, boolean isRotation) {
        this.isRotation = isRotation;
        width = isRotation ? 4 : 3;
        interpolation =
                sampler.has("interpolation") ? sampler.get("interpolation").text() : "LINEAR";
        if (!INTERPOLATIONS.contains(interpolation)) {
            throw sampler.get("interpolation").wrong("must be one of " + String.join(", ", INTERPOLATIONS));
        }
        times = GltfAccessor.of(file, sampler.get("input"), "SCALAR", 1);
        values = GltfAccessor.of(file, sampler.get("output"), "VEC" + width, width);
        if (times.count == 0 || values.count != (interpolation.equals(CUBIC) ? 3L : 1L) * times.count) {
            throw sampler.wrong("it has " + values.count + " values for " + times.count + " times");
        }
    }

    double start() {
        return times.get(0, 0);
    }

    double end() {
        return times.get(times.count - 1, 0);
    }

    /** Before its first key and after its last, it holds that key. */
    double[] at(double time) {
        int key = lastKeyBy(time);
        if (interpolation.equals(STEP) || key == times.count - 1 || time <= start()) {
            return unit(value(key));
        }
        double span = times.get(key + 1, 0) - times.get(key, 0);
        double t = (time - times.get(key, 0)) / span;
        if (interpolation.equals(CUBIC)) {
            return unit(spline(key, t, span));
        }
        return isRotation ? unit(slerp(value(key), value(key + 1), t)) : mix(value(key), 1 - t, value(key + 1), t);
    }

    private int lastKeyBy(double time) {
        int low = 0;
        int high = times.count - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (times.get(middle, 0) <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** A spline's key is an in-tangent, a value and an out-tangent. */
    private double[] value(int key) {
        return element(interpolation.equals(CUBIC) ? 3 * key + 1 : key);
    }

    private double[] element(int index) {
        double[] element = new double[width];
        for (int component = 0; component < width; component++) {
            element[component] = values.get(index, component);
        }
        return element;
    }

    private double[] spline(int key, double t, double span) {
        double eased = t * t * (3 - 2 * t);
        double[] tangents = mix(element(3 * key + 2), t * (t - 1) * (t - 1), element(3 * key + 3), t * t * (t - 1));
        return mix(mix(value(key), 1 - eased, value(key + 1), eased), 1, tangents, span);
    }

    /** JOML's own would not give the same bits on every JVM. The result is left to be normalised. */
    private static double[] slerp(double[] from, double[] to, double t) {
        double cos = dot(from, to);
        double side = cos < 0 ? -1 : 1;
        if (Math.abs(cos) > PARALLEL) {
            return mix(from, 1 - t, to, side * t);
        }
        double angle = StrictMath.acos(Math.abs(cos));
        return mix(from, StrictMath.sin(angle * (1 - t)), to, side * StrictMath.sin(angle * t));
    }

    private double[] unit(double[] value) {
        return isRotation ? mix(value, 1 / Math.sqrt(dot(value, value)), value, 0) : value;
    }

    private static double[] mix(double[] first, double firstShare, double[] second, double secondShare) {
        double[] mixed = new double[first.length];
        for (int component = 0; component < mixed.length; component++) {
            mixed[component] = first[component] * firstShare + second[component] * secondShare;
        }
        return mixed;
    }

    private static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int component = 0; component < first.length; component++) {
            sum += first[component] * second[component];
        }
        return sum;
    }
}
