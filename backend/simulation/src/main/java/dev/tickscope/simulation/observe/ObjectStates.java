package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.world.Grenade;
import dev.tickscope.simulation.world.Prop;
import dev.tickscope.simulation.world.PropSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes one peer's states of props and items, on the first tick and then only when they change. */
final class ObjectStates {
    private static final Vec3 ITEM_EXTENT = new Vec3(14, 9, 7);

    /** All that a prop's state says, since a fork may change any of it. */
    private record Shown(Vec3 position, Vec3 extent, PropKind kind, long mesh) {
        static Shown of(Prop prop) {
            PropSpec spec = prop.spec();
            return new Shown(prop.position(), spec.extent(), spec.kind(), meshOf(spec));
        }

        boolean is(Prop prop) {
            PropSpec spec = prop.spec();
            return position.equals(prop.position())
                    && extent.equals(spec.extent())
                    && kind == spec.kind()
                    && mesh == meshOf(spec);
        }

        private static long meshOf(PropSpec spec) {
            TriangleMesh mesh = spec.mesh();
            return mesh == null ? 0 : mesh.fingerprint();
        }
    }

    private final PeerLog log;
    private final Map<String, Shown> props = new LinkedHashMap<>();
    private List<Item> items = List.of();
    private List<Grenade> grenades = List.of();

    ObjectStates(PeerLog log) {
        this.log = log;
    }

    void write() {
        for (Prop prop : log.world().props()) {
            Shown shown = props.get(prop.spec().name());
            if (shown == null || !shown.is(prop)) {
                props.put(prop.spec().name(), Shown.of(prop));
                writeProp(prop);
            }
        }
        if (props.size() > log.world().stage().props().size()) {
            List<String> gone = props.keySet().stream()
                    .filter(name -> log.world().prop(name) == null)
                    .toList();
            gone.forEach(props::remove);
            gone.forEach(this::writeRemoval);
        }
        List<Item> now = log.world().items();
        if (!now.equals(items)) {
            items.stream().filter(item -> !now.contains(item)).forEach(item -> writeRemoval(item.name()));
            now.stream().filter(item -> !items.contains(item)).forEach(this::writeItem);
            items = now;
        }
        writeGrenades(log.world().grenades());
    }

    private void writeGrenades(List<Grenade> now) {
        for (Grenade grenade : grenades) {
            if (now.stream().noneMatch(other -> other.name().equals(grenade.name()))) {
                writeRemoval(grenade.name());
            }
        }
        for (Grenade grenade : now) {
            RecordWriter out = begin(
                    grenade.name(),
                    "grenades",
                    "sphere",
                    grenade.position(),
                    new Vec3(Grenade.RADIUS, Grenade.RADIUS, Grenade.RADIUS));
            PeerLog.vector(out, "velocity", grenade.velocity()).object("fields").put("kind", "grenade");
            out.put("fuse", PeerLog.single(log.world().tuning().seconds(grenade.fuseSteps())))
                    .close()
                    .end();
        }
        grenades = now;
    }

    private void writeRemoval(String name) {
        log.begin(RecordType.STATE, name).put("removed", true).end();
    }

    private void writeProp(Prop prop) {
        PropSpec spec = prop.spec();
        RecordWriter out = begin(spec.name(), "props", "box", prop.position(), spec.extent());
        if (spec.mesh() != null) {
            out.put("asset", StageRecords.propAsset(spec.mesh()));
        }
        out.object("fields")
                .put("kind", spec.kind().name().toLowerCase(Locale.ROOT))
                .close()
                .end();
    }

    private void writeItem(Item item) {
        begin(item.name(), "items", "box", item.position().raised(ITEM_EXTENT.z()), ITEM_EXTENT)
                .object("fields")
                .put("ammo", item.ammo())
                .close()
                .end();
    }

    private RecordWriter begin(String name, String layer, String shape, Vec3 centre, Vec3 extent) {
        RecordWriter out = log.begin(RecordType.STATE, name).put("layer", layer).put("shape", shape);
        return PeerLog.vector(PeerLog.vector(out, "position", centre), "extent", extent);
    }
}
