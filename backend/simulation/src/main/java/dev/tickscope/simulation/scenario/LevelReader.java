package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.collision.CollisionWorld;
import dev.tickscope.simulation.collision.Level;
import dev.tickscope.simulation.collision.LevelPart;
import dev.tickscope.simulation.collision.Surface;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.cover.CoverSurvey;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.cover.CoverWall;
import dev.tickscope.simulation.cover.find.CoverFinder;
import dev.tickscope.simulation.cover.find.Walker;
import dev.tickscope.simulation.level.MeshLoader;
import dev.tickscope.simulation.level.UpAxis;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.PawnSpec;
import dev.tickscope.simulation.world.PropSpec;
import dev.tickscope.simulation.world.Stage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code level}, with the file that it includes, and loads its meshes. */
final class LevelReader {
    static final List<String> PARTS =
            List.of("boxes", "meshes", "cover", "findCover", "props", "items", "spawns", "materials");

    private static final int MAX_BOXES = 50_000;
    private static final int MAX_MESHES = 64;
    private static final int MAX_ACTORS = 1000;
    /** Bytes that collision needs to build its tree. */
    private static final int ROOM_FOR_A_TRIANGLE = 210;
    /** A typed facing may be this far, as a cosine, from square to its wall: 45 degrees. */
    private static final double SQUARE_ENOUGH = 0.7;

    record Spawn(String team, Vec3 feet, double yaw) {}

    private record Bounds(Vec3 centre, Vec3 extent) {}

    private final AssetSource assets;
    private final List<Section> sections = new ArrayList<>();
    private final Map<String, String> physicalByMaterial = new LinkedHashMap<>();
    private final List<PropSpec> props;
    private final List<Item> items;
    private long triangleCount;

    LevelReader(Section top, AssetSource assets, ActorNames actors) {
        this.assets = assets;
        top.optional("level").ifPresent(this::open);
        for (Section section : sections) {
            section.entries("materials", MAX_ACTORS)
                    .forEach((name, material) -> physicalByMaterial.put(
                            name,
                            material.section("physical").required("physical").name()));
        }
        this.props = all("props", MAX_ACTORS).map(prop -> prop(prop, actors)).toList();
        this.items = all("items", MAX_ACTORS).map(item -> item(item, actors)).toList();
    }

    private void open(Value value) {
        Section level = value.section(
                Stream.concat(PARTS.stream(), Stream.of("include")).toList());
        level.optional("include")
                .ifPresent(file -> sections.add(Value.parse(ScenarioFiles.bytesOf(file, assets), file.text())
                        .section(PARTS)));
        sections.add(level);
    }

    private Stream<Value> all(String key, int most) {
        return sections.stream().flatMap(section -> section.list(key, most).stream());
    }

    List<Spawn> spawns() {
        return all("spawns", MAX_ACTORS)
                .map(value -> value.section("team", "feet", "yaw"))
                .map(spawn -> new Spawn(
                        spawn.required("team").name(), spawn.required("feet").vector(), spawn.angle("yaw")))
                .toList();
    }

    Stage stage(Tuning tuning, List<PawnSpec> pawns) {
        Level level = level();
        CollisionWorld fixed = new CollisionWorld(level);
        fixedProps().forEach(prop -> fixed.place(prop.name(), prop.collidersAt(prop.centre())));
        // This is part of loading the level: no peer exists yet, and no tick.
        Tracer tracer = fixed.tracer("", "", CheckObserver.NONE);
        List<CoverWall> walls = new ArrayList<>();
        all("cover", CoverMap.MAX_LINKS / 4).forEach(wall -> walls.add(wall(wall, walls.size())));
        List<CoverWall> all = findCover()
                .map(key -> key.blame(() -> withFound(walls, level, tracer, pawns, tuning)))
                .orElse(walls);
        return new Stage(level, new CoverSurvey(tracer, tuning).map(all), props, items);
    }

    private Stream<PropSpec> fixedProps() {
        return props.stream().filter(prop -> prop.kind() == PropKind.FIXED);
    }

    /** The key, if it is on. A scenario's own overrules that of the file it includes. */
    private Optional<Value> findCover() {
        return sections.stream()
                .flatMap(section -> section.optional("findCover").stream())
                .reduce((included, own) -> own)
                .filter(Value::flag);
    }

    private List<CoverWall> withFound(
            List<CoverWall> placed, Level level, Tracer tracer, List<PawnSpec> pawns, Tuning tuning) {
        Walker walker = new Walker(
                tuning.get(PawnReader.RADIUS),
                tuning.get(PawnReader.HALF_HEIGHT),
                tuning.get(Locomotion.WALKABLE_NORMAL_Z));
        List<LevelPart> parts = new ArrayList<>(level.parts());
        fixedProps()
                .forEach(prop ->
                        parts.add(new LevelPart.Box(prop.name(), prop.centre(), prop.extent(), 0, 0, prop.surface())));
        List<Vec3> starts = Stream.concat(
                        spawns().stream().map(Spawn::feet), pawns.stream().map(PawnSpec::feet))
                .map(feet -> feet.raised(walker.halfHeight()))
                .toList();
        return CoverFinder.complete(placed, new CoverFinder.Site(tracer, parts, starts), walker, tuning);
    }

    private Level level() {
        Level.Builder level = Level.builder();
        physicalByMaterial.forEach(level::material);
        List<Value> boxes = all("boxes", MAX_BOXES).toList();
        for (int index = 0; index < boxes.size(); index++) {
            Section box =
                    boxes.get(index).section("name", "min", "max", "yaw", "pitch", "material", "physicalMaterial");
            Bounds bounds = bounds(box);
            level.box(
                    box.name("name", "box " + index),
                    bounds.centre(),
                    bounds.extent(),
                    box.angle("yaw"),
                    box.angle("pitch"),
                    surface(box));
        }
        all("meshes", MAX_MESHES).forEach(value -> {
            Section mesh = value.section("name", "file", "up", "scale", "offset", "material", "physicalMaterial");
            level.mesh(mesh.name("name", mesh.required("file").name()), triangles(mesh), surface(mesh));
        });
        return Heap.taking(ROOM_FOR_A_TRIANGLE * triangleCount, level::build);
    }

    private TriangleMesh triangles(Section mesh) {
        Value file = mesh.required("file");
        UpAxis up = mesh.optional("up")
                .map(axis -> axis.constant("up axis", UpAxis.class))
                .orElse(UpAxis.Z);
        double scale = mesh.number("scale", 0.001, 1e6, 1);
        Vec3 offset = mesh.optional("offset").map(Value::vector).orElse(Vec3.ZERO);
        byte[] bytes = ScenarioFiles.bytesOf(file, assets);
        TriangleMesh loaded = file.blame(() -> MeshLoader.load(file.text(), bytes, up, scale, offset));
        triangleCount += loaded.triangles().size();
        if (triangleCount > MeshLoader.MAX_TRIANGLES) {
            throw file.wrong("too many triangles; a level's meshes may have 1,000,000 together");
        }
        return loaded;
    }

    private static Bounds bounds(Section box) {
        Vec3 min = box.required("min").vector();
        Vec3 size = box.required("max").vector().minus(min);
        if (size.x() <= 0 || size.y() <= 0 || size.z() <= 0) {
            throw box.required("max")
                    .wrong("must be above min on " + (size.x() <= 0 ? "x" : size.y() <= 0 ? "y" : "z"));
        }
        return new Bounds(min.plus(size, 0.5), size.times(0.5));
    }

    private Surface surface(Section solid) {
        String material = solid.optional("material").map(Value::name).orElse(null);
        return new Surface(
                material,
                material == null ? null : physicalByMaterial.get(material),
                solid.optional("physicalMaterial").map(Value::name).orElse(null));
    }

    private static CoverWall wall(Value value, int index) {
        Section wall = value.section("name", "type", "from", "to", "facing");
        Vec3 from = wall.required("from").vector();
        Vec3 to = wall.required("to").vector();
        Vec3 run = to.minus(from).flat();
        double facing = wall.required("facing").angle();
        if (run.length() < 1 || run.length() > CoverWall.MAX_WIDTH) {
            throw wall.required("to")
                    .wrong("must be 1 to " + (int) CoverWall.MAX_WIDTH + " cm from 'from', along the wall");
        }
        if (Math.abs(run.unit().dot(Vec3.ofYaw(facing).right())) < SQUARE_ENOUGH) {
            throw wall.required("facing").wrong("looks along the wall; it must be the yaw that looks at it");
        }
        CoverType type = wall.required("type").constant("type of cover", CoverType.class);
        return new CoverWall(wall.name("name", "cover " + index), type, from, to, facing);
    }

    private PropSpec prop(Value value, ActorNames actors) {
        Section prop = value.section("name", "kind", "min", "max", "mesh", "material", "physicalMaterial");
        Bounds bounds = bounds(prop);
        return new PropSpec(
                actors.claim(prop.required("name")),
                prop.optional("kind")
                        .map(kind -> kind.constant("kind of prop", PropKind.class))
                        .orElse(PropKind.FIXED),
                bounds.centre(),
                bounds.extent(),
                surface(prop),
                prop.optional("mesh")
                        .map(mesh -> triangles(mesh.section("file", "up", "scale", "offset")))
                        .orElse(null));
    }

    private static Item item(Value value, ActorNames actors) {
        Section item = value.section("name", "at", "ammo");
        return new Item(
                actors.claim(item.required("name")),
                item.required("at").vector(),
                item.integer("ammo", 0, 100_000, 30));
    }
}
