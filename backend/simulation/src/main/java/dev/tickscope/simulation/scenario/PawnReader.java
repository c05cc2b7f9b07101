package dev.tickscope.simulation.scenario;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;

import dev.tickscope.simulation.damage.Weapon;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Emerge;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.PawnToPawn;
import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.PawnClass;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.skin.PawnRig;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.PawnSpec;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code classes} and {@code pawns}. */
final class PawnReader {
    static final Setting RADIUS =
            CENTIMETRES.setting("pawn.radius", 34, "Of the capsule, unless a class or pawn gives its own.");
    static final Setting HALF_HEIGHT =
            CENTIMETRES.setting("pawn.halfHeight", 78, "Of the capsule with its caps, likewise.");

    private static final int MAX_PAWNS = 64;
    private static final double MAX_SIZE = 2000;
    private static final String DEFAULT_CLASS = "soldier";
    private static final List<String> MOVES = MoveTable.STANDARD.names();

    private record SizedClass(
            PawnClass pawnClass, double radius, double halfHeight, Weapon weapon, List<HurtCapsule> hurtCapsules) {}

    private final Section top;
    private final List<String> peers;
    private final List<LevelReader.Spawn> freeSpawns;
    private final ActorNames actors;
    private final SizedClass standard;
    private final List<SizedClass> classes = new ArrayList<>();
    private final Map<String, Value> goreByClass = new HashMap<>();
    private final Map<String, PawnRig> rigByClass = new HashMap<>();
    private final RigReader rigs;

    PawnReader(
            Section top,
            Tuning tuning,
            List<String> peers,
            List<LevelReader.Spawn> spawns,
            ActorNames actors,
            RigReader rigs) {
        this.rigs = rigs;
        this.top = top;
        this.peers = peers;
        this.freeSpawns = new ArrayList<>(spawns);
        this.actors = actors;
        this.standard = new SizedClass(
                new PawnClass(DEFAULT_CLASS, MOVES, List.of(), PawnToPawn.USUAL_MOVES, null),
                tuning.get(RADIUS),
                tuning.get(HALF_HEIGHT),
                Weapon.RIFLE,
                List.of());
    }

    List<PawnSpec> read() {
        top.entries("classes", MAX_PAWNS).forEach((name, value) -> classes.add(sizedClass(name, value)));
        // After the scenario's own, so that one of them can take its name.
        classes.add(standard);
        return top.list("pawns", MAX_PAWNS).stream().map(this::pawn).toList();
    }

    private SizedClass sizedClass(String name, Value value) {
        Section section = value.section(
                "moves",
                "without",
                "forcedOnly",
                "pawnMoves",
                "softTarget",
                "radius",
                "halfHeight",
                "weapon",
                "hurtCapsules",
                "rig",
                "gore");
        section.optional("rig").ifPresent(rig -> rigByClass.put(name, rigs.read(rig)));
        section.optional("gore").ifPresent(gore -> goreByClass.put(name, gore));
        List<String> moves = new ArrayList<>(section.optional("moves").isPresent() ? moves(section, "moves") : MOVES);
        List<String> forcedOnly = moves(section, "forcedOnly");
        moves.removeAll(moves(section, "without"));
        moves.removeAll(forcedOnly);
        return sized(
                section,
                new PawnClass(
                        name,
                        List.copyOf(moves),
                        forcedOnly,
                        CombatReader.pawnMoves(section),
                        CombatReader.targetSettings(section)),
                standard);
    }

    private static List<String> moves(Section section, String key) {
        return section.oneOrMany(key, MAX_PAWNS).stream()
                .map(move -> move.word("move", MOVES))
                .toList();
    }

    private static SizedClass sized(Section section, PawnClass pawnClass, SizedClass base) {
        return new SizedClass(
                pawnClass,
                section.number("radius", 1, MAX_SIZE, base.radius()),
                section.number("halfHeight", 1, MAX_SIZE, base.halfHeight()),
                CombatReader.weapon(section, base.weapon()),
                CombatReader.hurtCapsules(section, base.hurtCapsules()));
    }

    private PawnSpec pawn(Value value) {
        Section pawn = value.section(
                "name",
                "feet",
                "yaw",
                "team",
                "client",
                "class",
                "inCombat",
                "bot",
                "respawns",
                "radius",
                "halfHeight",
                "rig",
                "gore",
                "weapon",
                "hurtCapsules",
                "spawnMove",
                "inputs",
                "orders");
        PawnSetup setup = setup(pawn);
        LevelReader.Spawn spawn = spawn(pawn, setup.team());
        double yaw = pawn.optional("yaw").map(Value::angle).orElse(spawn.yaw());
        PawnRig rig = pawn.optional("rig")
                .map(rigs::read)
                .or(() -> Optional.ofNullable(rigByClass.get(setup.pawnClass().name())))
                .orElseGet(rigs::mannequin);
        return new PawnSpec(
                setup,
                rig,
                GoreReader.read(rig, goreByClass.get(setup.pawnClass().name()), pawn),
                spawn.feet(),
                yaw,
                pawn.optional("client")
                        .map(client -> client.word("client", peers.subList(1, peers.size())))
                        .orElse(World.SERVER),
                pawn.optional("spawnMove")
                        .map(move -> move.word("spawn move", List.of(Emerge.NAME, Emerge.BURST_NAME)))
                        .orElse(null),
                pawn.flag("bot") ? ScriptReader.firstInputTick(pawn) : 0,
                pawn.optional("respawns").map(Value::flag).orElse(pawn.flag("bot")),
                ScriptReader.inputs(pawn, yaw),
                ScriptReader.orders(pawn, rig));
    }

    private PawnSetup setup(Section pawn) {
        SizedClass base = pawn.optional("class")
                .map(name ->
                        name.choice("class", classes, sized -> sized.pawnClass().name()))
                .or(() -> classes.stream()
                        .filter(sized -> sized.pawnClass().name().equals(DEFAULT_CLASS))
                        .findFirst())
                .orElse(standard);
        SizedClass own = sized(pawn, base.pawnClass(), base);
        if (own.radius() < 1 || own.halfHeight() < own.radius()) {
            throw pawn.whole()
                    .wrong("a capsule's radius (" + Numbers.text(own.radius())
                            + ") must be from 1 up to its halfHeight (" + Numbers.text(own.halfHeight()) + ")");
        }
        return new PawnSetup(
                actors.claim(pawn.required("name")),
                pawn.name("team", PawnSetup.NO_TEAM),
                own.pawnClass(),
                own.radius(),
                own.halfHeight(),
                pawn.optional("inCombat").map(Value::flag).orElse(null),
                own.weapon(),
                own.hurtCapsules());
    }

    /** Its own feet, else its team's next spawn, else the origin. */
    private LevelReader.Spawn spawn(Section pawn, String team) {
        Optional<Value> feet = pawn.optional("feet");
        if (feet.isPresent()) {
            return new LevelReader.Spawn(team, feet.get().vector(), 0);
        }
        Optional<LevelReader.Spawn> next =
                freeSpawns.stream().filter(spawn -> spawn.team().equals(team)).findFirst();
        next.ifPresent(freeSpawns::remove);
        return next.orElse(new LevelReader.Spawn(team, Vec3.ZERO, 0));
    }
}
