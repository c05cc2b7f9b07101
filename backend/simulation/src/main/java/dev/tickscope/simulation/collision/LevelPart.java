package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.Bounds;
import dev.tickscope.simulation.collision.geometry.BoxSolid;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A named piece of a level, in world space. */
public sealed interface LevelPart {
    String name();

    Surface surface();

    Bounds bounds();

    List<Triangle> triangles();

    /** A filled box, turned by {@code yaw}; {@code pitch} raises its +X end. */
    record Box(String name, Vec3 centre, Vec3 extent, double yaw, double pitch, Surface surface) implements LevelPart {
        public Box {
            Space.requirePlace("the centre of box '" + name + "'", centre);
            Space.requireSize("the extent of box '" + name + "'", extent);
            Space.requirePlace("the angles of box '" + name + "'", new Vec3(yaw, pitch, 0));
        }

        @Override
        public Bounds bounds() {
            return solid().bounds();
        }

        /** Two to a face, facing outward. */
        @Override
        public List<Triangle> triangles() {
            List<Triangle> triangles = new ArrayList<>();
            for (List<Vec3> face : solid().faces()) {
                triangles.add(new Triangle(face.get(0), face.get(1), face.get(2)));
                triangles.add(new Triangle(face.get(0), face.get(2), face.get(3)));
            }
            return triangles;
        }

        BoxSolid solid() {
            return new BoxSolid(centre, extent, yaw, pitch);
        }
    }

    record Mesh(String name, TriangleMesh mesh, Surface surface) implements LevelPart {
        @Override
        public Bounds bounds() {
            return mesh.bounds();
        }

        @Override
        public List<Triangle> triangles() {
            return mesh.triangles();
        }
    }
}
