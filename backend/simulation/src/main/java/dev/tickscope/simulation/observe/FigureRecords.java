package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Vec3;

/** Writes a figure into a shape record that the caller has begun. */
final class FigureRecords {
    private FigureRecords() {}

    static RecordWriter write(RecordWriter out, Figure figure, String layer) {
        out.put("name", figure.name()).put("layer", layer);
        if (figure instanceof Figure.Path path) {
            PeerLog.points(out.put("shape", "line"), "points", path.points());
        } else if (figure instanceof Figure.Cylinder cylinder) {
            writePlace(out.put("shape", "cylinder"), cylinder);
        }
        return out;
    }

    static RecordWriter writePlace(RecordWriter out, Figure.Cylinder cylinder) {
        PeerLog.vector(out, "position", cylinder.centre());
        return PeerLog.vector(out, "extent", new Vec3(cylinder.radius(), cylinder.radius(), cylinder.halfHeight()));
    }
}
