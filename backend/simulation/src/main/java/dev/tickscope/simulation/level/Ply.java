package dev.tickscope.simulation.level;

import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a mesh as a binary little-endian PLY file, in which face i is triangle i. */
public final class Ply {
    private static final int VERTEX_BYTES = 3 * Float.BYTES;
    private static final int FACE_BYTES = 1 + 3 * Integer.BYTES;

    private Ply() {}

    /** Vertices are 32-bit floats relative to {@code origin}, so one near the mesh keeps them exact. */
    public static byte[] write(TriangleMesh mesh, Vec3 origin) {
        Map<Vec3, Integer> vertices = new LinkedHashMap<>();
        ByteBuffer faces = littleEndian(mesh.triangles().size() * FACE_BYTES);
        for (Triangle triangle : mesh.triangles()) {
            faces.put((byte) 3);
            for (Vec3 corner : List.of(triangle.a(), triangle.b(), triangle.c())) {
                faces.putInt(vertices.computeIfAbsent(corner, unused -> vertices.size()));
            }
        }
        byte[] header = header(vertices.size(), mesh.triangles().size());
        ByteBuffer file = littleEndian(header.length + vertices.size() * VERTEX_BYTES + faces.capacity());
        file.put(header);
        for (Vec3 vertex : vertices.keySet()) {
            Vec3 relative = vertex.minus(origin);
            file.putFloat((float) relative.x()).putFloat((float) relative.y()).putFloat((float) relative.z());
        }
        return file.put(faces.flip()).array();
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

    private static ByteBuffer littleEndian(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
