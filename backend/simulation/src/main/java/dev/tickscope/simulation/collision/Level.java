package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.Solid;
import dev.tickscope.simulation.collision.geometry.SolidTree;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The geometry that never moves. It is immutable, so peers and threads share one. */
public final class Level {
    private final List<LevelPart> parts;
    private final Map<String, String> physicalMaterials;
    private final SolidTree tree;

    /** By part: the index of its first solid in the tree, and how many boxes come before it. */
    private final int[] firstSolids;

    private final int[] boxesBefore;

    private Level(Builder builder) {
        parts = List.copyOf(builder.parts);
        physicalMaterials = Map.copyOf(builder.physicalMaterials);
        firstSolids = new int[parts.size()];
        boxesBefore = new int[parts.size()];
        List<Solid> solids = new ArrayList<>();
        int boxes = 0;
        for (int index = 0; index < parts.size(); index++) {
            firstSolids[index] = solids.size();
            boxesBefore[index] = boxes;
            if (parts.get(index) instanceof LevelPart.Box box) {
                solids.add(box.solid());
                boxes++;
            } else if (parts.get(index) instanceof LevelPart.Mesh mesh) {
                solids.addAll(mesh.mesh().solids());
            }
        }
        tree = new SolidTree(solids);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** In the order in which they were added, which is a hit's level index. */
    public List<LevelPart> parts() {
        return parts;
    }

    SolidTree tree() {
        return tree;
    }

    /** @param withMaterial whether the surface matters; a triangle's own is one more read from far off in memory */
    Target target(int solid, boolean withMaterial) {
        int found = Arrays.binarySearch(firstSolids, solid);
        int index = found >= 0 ? found : -found - 2;
        LevelPart part = parts.get(index);
        if (part instanceof LevelPart.Box) {
            return new Target(true, Hit.WORLD, index, part.name(), boxesBefore[index], null, part.surface());
        }
        int item = solid - firstSolids[index];
        Surface surface = withMaterial ? surfaceOf(part.triangles().get(item), part.surface()) : Surface.DEFAULT;
        return new Target(true, Hit.WORLD, index, part.name(), item, null, surface);
    }

    /** The surface of one triangle, given that of its whole mesh. */
    Surface surfaceOf(Triangle triangle, Surface whole) {
        String material = triangle.material();
        return material == null || whole.material() != null
                ? whole
                : new Surface(material, physicalMaterials.get(material), whole.ownPhysical());
    }

    public static final class Builder {
        private final List<LevelPart> parts = new ArrayList<>();
        private final Map<String, String> physicalMaterials = new HashMap<>();

        private Builder() {}

        /** Adds a filled box, turned by {@code yaw}; {@code pitch} raises its +X end. */
        public Builder box(String name, Vec3 centre, Vec3 extent, double yaw, double pitch, Surface surface) {
            parts.add(new LevelPart.Box(name, centre, extent, yaw, pitch, surface));
            return this;
        }

        public Builder mesh(String name, TriangleMesh mesh, Surface surface) {
            parts.add(new LevelPart.Mesh(name, mesh, surface));
            return this;
        }

        /** Gives a physical material to a material that mesh files name. */
        public Builder material(String name, String physicalMaterial) {
            physicalMaterials.put(name, physicalMaterial);
            return this;
        }

        public Level build() {
            return new Level(this);
        }
    }
}
