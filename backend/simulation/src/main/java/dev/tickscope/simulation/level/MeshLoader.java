package dev.tickscope.simulation.level;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import java.util.Locale;

/** Reads triangles from an OBJ, GLB or glTF file. It reads only the bytes that it is given, whatever they name. */
public final class MeshLoader {
    public static final int MAX_TRIANGLES = 1_000_000;

    private MeshLoader() {}

    /**
     * Each vertex is turned upright, then scaled, then moved by the offset.
     *
     * @param fileName its extension gives the format
     * @throws InvalidInputException with the file, the place in it and the cause
     */
    public static TriangleMesh load(String fileName, byte[] bytes, UpAxis up, double scale, Vec3 offset) {
        try {
            MeshBuilder mesh = new MeshBuilder(up, scale, offset);
            String name = fileName.toLowerCase(Locale.ROOT);
            if (name.endsWith(".obj")) {
                new ObjReader(mesh).read(bytes);
            } else if (name.endsWith(".glb") || name.endsWith(".gltf")) {
                GltfScene.read(new GltfFile(bytes), mesh);
            } else {
                throw new InvalidInputException("not a mesh file; its name must end in .obj, .glb or .gltf");
            }
            return mesh.build();
        } catch (InvalidInputException wrong) {
            throw new InvalidInputException(fileName + ": " + wrong.getMessage(), wrong);
        }
    }
}
