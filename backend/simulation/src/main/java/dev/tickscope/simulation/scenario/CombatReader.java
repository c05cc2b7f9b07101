package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.damage.Weapon;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.PairedMove;
import dev.tickscope.simulation.moves.PawnToPawn;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.TargetSetting;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a class or a pawn fights with: its weapon, hurt capsules and soft-target settings. */
final class CombatReader {
    private static final int MAX_ENTRIES = 32;
    private static final double MAX_SIZE = 10_000;

    private CombatReader() {}

    static Weapon weapon(Section owner, Weapon otherwise) {
        return owner.optional("weapon")
                .map(name -> name.choice("weapon", Weapon.ALL, weapon -> weapon.type().word))
                .orElse(otherwise);
    }

    static List<HurtCapsule> hurtCapsules(Section owner, List<HurtCapsule> otherwise) {
        List<HurtCapsule> capsules = new ArrayList<>();
        for (Value value : owner.list("hurtCapsules", MAX_ENTRIES)) {
            Section capsule = value.section("name", "from", "to", "radius", "channel");
            Vec3 from = capsule.required("from").vector();
            capsules.add(new HurtCapsule(
                    capsule.name("name", "capsule " + (capsules.size() + 1)),
                    from,
                    capsule.optional("to").map(Value::vector).orElse(from),
                    capsule.required("radius").number(1, MAX_SIZE),
                    capsule.name("channel", HurtCapsule.BODY)));
        }
        return capsules.isEmpty() ? otherwise : List.copyOf(capsules);
    }

    static @Nullable List<TargetSetting> targetSettings(Section owner) {
        return owner.optional("softTarget").isEmpty()
                ? null
                : owner.list("softTarget", MAX_ENTRIES).stream()
                        .map(CombatReader::targetSetting)
                        .toList();
    }

    private static TargetSetting targetSetting(Value value) {
        Section setting = value.section("enabled", "distance", "halfHeight", "halfAngle", "channels");
        List<String> channels = setting.oneOrMany("channels", MAX_ENTRIES).stream()
                .map(Value::name)
                .toList();
        return new TargetSetting(
                setting.optional("enabled").map(Value::flag).orElse(true),
                setting.required("distance").number(0, MAX_SIZE),
                setting.required("halfHeight").number(0, MAX_SIZE),
                setting.required("halfAngle").number(0, 180),
                channels.isEmpty() ? List.of(HurtCapsule.BODY) : channels);
    }

    static List<String> pawnMoves(Section owner) {
        List<String> paired = MoveTable.STANDARD.moves().stream()
                .filter(PairedMove.class::isInstance)
                .map(SpecialMove::name)
                .toList();
        return owner.optional("pawnMoves").isEmpty()
                ? PawnToPawn.USUAL_MOVES
                : owner.oneOrMany("pawnMoves", MAX_ENTRIES).stream()
                        .map(move -> move.word("paired move", paired))
                        .toList();
    }
}
