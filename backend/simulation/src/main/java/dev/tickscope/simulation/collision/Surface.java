package dev.tickscope.simulation.collision;

import org.jspecify.annotations.Nullable;

/**
 * What a solid is made of.
 *
 * @param material without one, a mesh's triangles keep the materials that its file gave them
 * @param materialPhysical the physical material of {@code material}
 * @param ownPhysical the surface's own physical material, which wins over its material's
 */
public record Surface(
        @Nullable String material,
        @Nullable String materialPhysical,
        @Nullable String ownPhysical) {
    public static final Surface DEFAULT = new Surface(null, null, null);
    public static final String DEFAULT_PHYSICAL = "default";

    public String physicalMaterial() {
        if (ownPhysical != null) {
            return ownPhysical;
        }
        return materialPhysical != null ? materialPhysical : DEFAULT_PHYSICAL;
    }
}
