package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** Another pawn, as this peer knows it now. */
public record Neighbour(PawnSetup setup, PawnState state, boolean reachable, boolean prone) {
    public String name() {
        return setup.name();
    }

    public boolean isAlive() {
        return state.diedDuring == null;
    }

    /** In the world. With none of its own it has its collision capsule, or the bottom of that while it lies. */
    public List<HurtCapsule> hurtCapsules() {
        if (!setup.hurtCapsules().isEmpty()) {
            return setup.hurtCapsules().stream()
                    .map(capsule -> capsule.placed(state.feet(), state.yaw))
                    .toList();
        }
        double radius = Math.min(setup.radius(), state.halfHeight);
        Vec3 bottom = state.feet().raised(radius);
        Vec3 top = prone ? bottom : state.position.raised(state.halfHeight - radius);
        return List.of(new HurtCapsule(HurtCapsule.BODY, bottom, top, radius, HurtCapsule.BODY));
    }
}
