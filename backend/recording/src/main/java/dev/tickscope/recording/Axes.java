package dev.tickscope.recording;

import java.util.List;

/** The units, up axis and handedness of a recording or a mesh file. */
public record Axes(String units, String up, String handed) {
    /** As its specification has them. */
    public static final Axes GLTF = new Axes("m", "y", "right");

    /** @throws InvalidInputException naming the one that is none of its words */
    public Axes {
        require("units", units, List.of("cm", "m", "in"));
        require("up", up, List.of("z", "y"));
        require("handed", handed, List.of("left", "right"));
    }

    /** The same place in other axes: upright, to scale and not mirrored. X stays X wherever it can. */
    public double[] convert(double[] point, Axes to) {
        double scale = centimetresIn(units) / centimetresIn(to.units);
        double x = point[0] * scale;
        double y = point[1] * scale;
        double z = point[2] * scale;
        double side = handed.equals(to.handed) ? 1 : -1;
        if (up.equals(to.up)) {
            // Exporters from engines with Y up mirror X.
            return up.equals("y") ? new double[] {side * x, y, z} : new double[] {x, side * y, z};
        }
        return up.equals("y") ? new double[] {x, -side * z, y} : new double[] {x, z, -side * y};
    }

    public static double centimetresIn(String units) {
        return switch (units) {
            case "m" -> 100;
            case "in" -> 2.54;
            default -> 1;
        };
    }

    private static void require(String key, String value, List<String> words) {
        if (!words.contains(value)) {
            throw new InvalidInputException(key + " is '" + value + "'; it must be one of " + String.join(", ", words));
        }
    }
}
