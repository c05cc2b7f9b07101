package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.damage.Weapon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What never changes about a pawn.
 *
 * @param pinnedInCombat null where play decides
 * @param hurtCapsules none stands for its collision capsule
 */
public record PawnSetup(
        String name,
        String team,
        PawnClass pawnClass,
        double radius,
        double halfHeight,
        @Nullable Boolean pinnedInCombat,
        Weapon weapon,
        List<HurtCapsule> hurtCapsules) {
    /** Pawns without a team are everyone's enemy. */
    public static final String NO_TEAM = "none";

    private static final double USUAL_RADIUS = 34;
    private static final double USUAL_HALF_HEIGHT = 78;

    /** A reach is measured from the centre, so a giant's is longer by as much as it is bigger, or it could touch nobody. */
    public double reach(double usual) {
        return usual + Math.max(0, Math.max(radius - USUAL_RADIUS, halfHeight - USUAL_HALF_HEIGHT));
    }

    public boolean isAllyOf(PawnSetup other) {
        return team.equals(other.team) && !team.equals(NO_TEAM);
    }
}
