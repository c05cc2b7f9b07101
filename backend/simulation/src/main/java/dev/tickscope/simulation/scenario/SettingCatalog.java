package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.abilities.Abilities;
import dev.tickscope.simulation.damage.Weapon;
import dev.tickscope.simulation.moves.Attack;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.tuning.Setting;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every tuning key, gathered from the constants of the classes that they tune. A test fails if a class is left out. */
final class SettingCatalog {
    private static final String ROOT = "dev.tickscope.simulation.";

    /** Besides the special moves and abilities, which their tables give. Most are private to their packages. */
    private static final List<String> OWNERS = List.of(
            "animation.Animator",
            "animation.SideChangeMaster",
            "authority.Damage",
            "authority.DamageScales",
            "authority.Grenades",
            "authority.Pairs",
            "authority.Respawns",
            "authority.Strikes",
            "blood.Blood",
            "blood.Timing",
            "blood.Trace",
            "bots.Gunner",
            "bots.Hands",
            "bots.Senses",
            "control.Aiming",
            "control.Movement",
            "cover.CoverSurvey",
            "cover.find.CoverFinder",
            "gore.Bleeding",
            "gore.Death",
            "gore.Gore",
            "gore.Remains",
            "gore.Victim",
            "gore.Violence",
            "locomotion.Locomotion",
            "moves.FindCover",
            "moves.InCover",
            "moves.JumpFallLand",
            "moves.MantleSurvey",
            "moves.PairedMove",
            "moves.SlotSearch",
            "moves.SpeedFactor",
            "net.Client",
            "net.MoveReceiver",
            "net.Outbox",
            "net.Prediction",
            "net.Proxy",
            "ragdoll.Piece",
            "scenario.PawnReader",
            "targeting.SoftTarget",
            "targeting.TargetSearch",
            "targeting.TargetSettings",
            "world.Pawn",
            "world.Prop",
            "world.World");

    /** By key. */
    static final List<Setting> ALL = Stream.of(
                    OWNERS.stream().map(SettingCatalog::load).flatMap(SettingCatalog::declaredBy),
                    MoveTable.STANDARD.moves().stream().flatMap(move -> declaredBy(move.getClass())),
                    Abilities.ALL.stream().flatMap(ability -> declaredBy(ability.getClass())),
                    Weapon.ALL.stream().flatMap(weapon -> weapon.settings().stream()),
                    Attack.ALL.stream().flatMap(attack -> attack.settings().stream()))
            .flatMap(Function.identity())
            .distinct()
            .sorted(Comparator.comparing(Setting::key))
            .toList();

    private SettingCatalog() {}

    static Stream<Setting> declaredBy(Class<?> owner) {
        return Arrays.stream(owner.getDeclaredFields())
                .filter(field -> field.getType() == Setting.class || field.getType() == Setting[].class)
                .filter(field -> Modifier.isStatic(field.getModifiers()))
                .flatMap(SettingCatalog::valuesOf);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(ROOT + name);
        } catch (ClassNotFoundException e) {
            throw new LinkageError(name, e);
        }
    }

    private static Stream<Setting> valuesOf(Field field) {
        try {
            field.setAccessible(true);
            Object value = field.get(null);
            return value instanceof Setting[] table ? Stream.of(table) : Stream.of((Setting) value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }
}
