package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;

/** Each bone's {@link Transform}, changed in place, and with the same bits as that class's own arithmetic gives. */
final class BoneMatrices {
    private static final int STRIDE = 12;
    private static final int ORIGIN = 9;

    private final double[] cells;

    private BoneMatrices(int bones) {
        cells = new double[bones * STRIDE];
    }

    static BoneMatrices of(Transform only) {
        var matrices = new BoneMatrices(1);
        matrices.set(0, only);
        return matrices;
    }

    static BoneMatrices inRigSpace(Skeleton skeleton, LocalPose pose) {
        var matrices = new BoneMatrices(skeleton.bones().size());
        var rotation = new Quaterniond();
        var axes = new Matrix3d();
        for (int bone = 0; bone < matrices.size(); bone++) {
            axes.set(pose.rotation(bone, rotation)).get(matrices.cells, bone * STRIDE);
            matrices.setRow(bone * STRIDE + ORIGIN, pose.translation(bone));
            int parent = skeleton.bones().get(bone).parent();
            if (parent != Skeleton.NO_PARENT) {
                matrices.then(bone, matrices, parent);
            }
        }
        return matrices;
    }

    int size() {
        return cells.length / STRIDE;
    }

    /** Takes a bone into the space that {@code outer}'s bone is given in. */
    void then(int bone, BoneMatrices outer, int outerBone) {
        double[] by = outer.cells;
        int from = outerBone * STRIDE;
        int at = bone * STRIDE;
        for (int row = at; row < at + STRIDE; row += 3) {
            double x = cells[row];
            double y = cells[row + 1];
            double z = cells[row + 2];
            cells[row] = by[from] * x + by[from + 3] * y + by[from + 6] * z;
            cells[row + 1] = by[from + 1] * x + by[from + 4] * y + by[from + 7] * z;
            cells[row + 2] = by[from + 2] * x + by[from + 5] * y + by[from + 8] * z;
        }
        cells[at + ORIGIN] += by[from + ORIGIN];
        cells[at + ORIGIN + 1] += by[from + ORIGIN + 1];
        cells[at + ORIGIN + 2] += by[from + ORIGIN + 2];
    }

    BoneMatrices mirrored(MirrorTable table) {
        var mirrored = new BoneMatrices(size());
        for (int bone = 0; bone < size(); bone++) {
            mirrored.set(bone, table.mirrored(bone, this::get));
        }
        return mirrored;
    }

    Vec3 origin(int bone) {
        return row(bone * STRIDE + ORIGIN);
    }

    /** Takes a point from a bone's space. */
    Vec3 point(int bone, Vec3 local) {
        int at = bone * STRIDE;
        return new Vec3(along(at, local), along(at + 1, local), along(at + 2, local));
    }

    private double along(int column, Vec3 local) {
        return cells[column] * local.x()
                + cells[column + 3] * local.y()
                + cells[column + 6] * local.z()
                + cells[column + ORIGIN];
    }

    List<Transform> toList() {
        return IntStream.range(0, size()).mapToObj(this::get).toList();
    }

    private Transform get(int bone) {
        int at = bone * STRIDE;
        return new Transform(row(at), row(at + 3), row(at + 6), row(at + ORIGIN));
    }

    private void set(int bone, Transform transform) {
        int at = bone * STRIDE;
        setRow(at, transform.xAxis());
        setRow(at + 3, transform.yAxis());
        setRow(at + 6, transform.zAxis());
        setRow(at + ORIGIN, transform.origin());
    }

    private Vec3 row(int at) {
        return new Vec3(cells[at], cells[at + 1], cells[at + 2]);
    }

    private void setRow(int at, Vec3 row) {
        cells[at] = row.x();
        cells[at + 1] = row.y();
        cells[at + 2] = row.z();
    }
}
