package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Writes a figure into a shape record that the caller has begun. */
final class FigureRecords {
    private static final int ARC_SEGMENTS = 32;

    private FigureRecords() {}

    static RecordWriter write(RecordWriter out, Figure figure, String layer) {
        out.put("name", figure.name()).put("layer", layer);
        if (figure instanceof Figure.Path path) {
            PeerLog.points(out.put("shape", "line"), "points", path.points());
        } else if (figure instanceof Figure.Cylinder cylinder) {
            writePlace(out.put("shape", "cylinder"), cylinder);
        } else if (figure instanceof Figure.Sector sector) {
            PeerLog.points(out.put("shape", "line"), "points", outline(sector));
        } else if (figure instanceof Figure.Capsule capsule) {
            writeCapsule(out.put("shape", "capsule"), capsule);
        }
        return out;
    }

    static RecordWriter writePlace(RecordWriter out, Figure.Cylinder cylinder) {
        PeerLog.vector(out, "position", cylinder.centre());
        return PeerLog.vector(out, "extent", new Vec3(cylinder.radius(), cylinder.radius(), cylinder.halfHeight()));
    }

    private static List<Vec3> outline(Figure.Sector sector) {
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i <= ARC_SEGMENTS; i++) {
            double yaw = sector.yaw() + sector.halfAngle() * (2.0 * i / ARC_SEGMENTS - 1);
            points.add(sector.centre().plus(Vec3.ofYaw(yaw), sector.radius()));
        }
        if (sector.halfAngle() < 180) {
            points.add(0, sector.centre());
            points.add(sector.centre());
        }
        return points;
    }

    private static void writeCapsule(RecordWriter out, Figure.Capsule capsule) {
        Vec3 axis = capsule.to().minus(capsule.from());
        PeerLog.vector(out, "position", capsule.from().lerp(capsule.to(), 0.5));
        PeerLog.vector(
                out, "extent", new Vec3(capsule.radius(), capsule.radius(), axis.length() / 2 + capsule.radius()));
        if (!axis.flat().isZero()) {
            // The shortest turn from upright goes through the vector halfway between the two.
            Vec3 halfway =
                    axis.unit().times(axis.z() < 0 ? -1 : 1).plus(Vec3.UP).unit();
            out.list("rotation");
            for (double part : new double[] {-halfway.y(), halfway.x(), 0, halfway.z()}) {
                out.element(PeerLog.single(part));
            }
            out.close();
        }
    }
}
