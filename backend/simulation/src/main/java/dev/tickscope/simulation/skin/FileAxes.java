package dev.tickscope.simulation.skin;

import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * From a glTF file's right-handed space to the pawn's frame, which is left-handed.
 *
 * @param floor how high the figure's lowest point is, in the file's units
 */
record FileAxes(Vec3 forward, Vec3 up, double scale, double floor) {

    Vec3 point(Vec3 inFile) {
        return direction(inFile).raised(-floor).times(scale);
    }

    /** A bone rests with the axes of the pawn's frame, and turns as its joint has since it rested. Scale is dropped. */
    Transform bone(Matrix4dc rest, Matrix4dc posed) {
        Matrix4dc change = posed.mul(rest.invert(new Matrix4d()), new Matrix4d());
        Vec3 x = turned(change, forward).unit();
        Vec3 z = turned(change, up).alongPlane(x).unit();
        Vec3 origin = point(new Vec3(posed.m30(), posed.m31(), posed.m32()));
        // Animators hide a bone by scaling it to nothing, which leaves it no axes.
        return x.isZero() || z.isZero() ? Transform.IDENTITY.at(origin) : new Transform(x, z.cross(x), z, origin);
    }

    private Vec3 turned(Matrix4dc change, Vec3 axis) {
        Vector3d turned = change.transformDirection(new Vector3d(axis.x(), axis.y(), axis.z()));
        return direction(new Vec3(turned.x, turned.y, turned.z));
    }

    private Vec3 direction(Vec3 inFile) {
        return new Vec3(inFile.dot(forward), inFile.dot(forward.cross(up)), inFile.dot(up));
    }
}
