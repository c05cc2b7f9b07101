package dev.tickscope.simulation.moves;

import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.pawn.PawnState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The special moves that exist. */
public final class MoveTable {
    public static final MoveTable STANDARD = new MoveTable(List.of(
            new RoadieRun(),
            new Evade(),
            new RunToCover(CoverType.MID),
            new RunToCover(CoverType.STANDING),
            new PushOutOfCover(),
            new CoverSlip(),
            new Mantle(),
            new PushObject(),
            new Pickup(),
            Emerge.slowly(),
            Emerge.bursting(),
            new Reload(),
            new ThrowGrenade(),
            new Melee(),
            new ChainsawAttack(),
            new ChainsawVictim(),
            new DownButNotOut(),
            new Revive(),
            new Kidnapper(),
            new Hostage(),
            new DeathAnim()));

    private final Map<String, SpecialMove<?>> byName = new LinkedHashMap<>();

    MoveTable(List<SpecialMove<?>> moves) {
        moves.forEach(move -> byName.put(move.name(), move));
    }

    public List<SpecialMove<?>> moves() {
        return List.copyOf(byName.values());
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /** Null for None. */
    public @Nullable SpecialMove<?> find(String name) {
        return byName.get(name);
    }

    public @Nullable SpecialMove<?> runningIn(PawnState state) {
        return find(state.move());
    }
}
