package dev.tickscope.simulation.level;

import dev.tickscope.recording.Heap;
import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Writes a mesh as a binary little-endian PLY file, in which face i is triangle i. */
public final class Ply {
    private static final int VERTEX_BYTES = 3 * Float.BYTES;
    private static final int FACE_BYTES = 1 + 3 * Integer.BYTES;

    /** The round coordinates of a level built on a grid collide in a hash map. */
    private static final Comparator<Vec3> BY_COORDINATES =
            Comparator.comparingDouble(Vec3::x).thenComparingDouble(Vec3::y).thenComparingDouble(Vec3::z);

    private Ply() {}

    /** Vertices are 32-bit floats relative to {@code origin}, so one near the mesh keeps them exact. */
    public static byte[] write(TriangleMesh mesh, Vec3 origin) {
        List<Vec3> vertices = new ArrayList<>();
        Map<Vec3, Integer> indices = new TreeMap<>(BY_COORDINATES);
        ByteBuffer faces =
                ByteBuffer.allocate(mesh.triangles().size() * FACE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (Triangle triangle : mesh.triangles()) {
            faces.put((byte) 3);
            for (Vec3 corner : List.of(triangle.a(), triangle.b(), triangle.c())) {
                int index = indices.computeIfAbsent(corner, unused -> vertices.size());
                if (index == vertices.size()) {
                    Heap.growing(index);
                    vertices.add(corner.minus(origin));
                }
                faces.putInt(index);
            }
        }
        byte[] header = header(vertices.size(), mesh.triangles().size());
        byte[] file = new byte[header.length + vertices.size() * VERTEX_BYTES + faces.capacity()];
        ByteBuffer out = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).put(header);
        for (Vec3 vertex : vertices) {
            out.putFloat((float) vertex.x()).putFloat((float) vertex.y()).putFloat((float) vertex.z());
        }
        out.put(faces.flip());
        return file;
    }

    /** An OBJ or glTF file's triangles, with each vertex where {@code place} puts it. */
    public static byte[] convert(String fileName, byte[] file, UnaryOperator<double[]> place) {
        UnaryOperator<Vec3> moved = vertex -> {
            double[] to = place.apply(new double[] {vertex.x(), vertex.y(), vertex.z()});
            return new Vec3(to[0], to[1], to[2]);
        };
        List<Triangle> triangles = new ArrayList<>(
                MeshLoader.load(fileName, file, UpAxis.Z, 1, Vec3.ZERO).triangles());
        for (int index = 0; index < triangles.size(); index++) {
            Heap.growing(index);
            Triangle each = triangles.get(index);
            triangles.set(index, new Triangle(moved.apply(each.a()), moved.apply(each.b()), moved.apply(each.c())));
        }
        return write(new TriangleMesh(triangles), Vec3.ZERO);
    }

    private static byte[] header(int vertices, int faces) {
        return String.join(
                        "\n",
                        "ply",
                        "format binary_little_endian 1.0",
                        "element vertex " + vertices,
                        "property float x",
                        "property float y",
                        "property float z",
                        "element face " + faces,
                        "property list uchar int vertex_indices",
                        "end_header\n")
                .getBytes(StandardCharsets.US_ASCII);
    }
}
