package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.world.Grenade;
import dev.tickscope.simulation.world.Prop;
import dev.tickscope.simulation.world.PropSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes one peer's states of props and items, on the first tick and then only when they change. */
final class ObjectStates {
    private static final Vec3 ITEM_EXTENT = new Vec3(14, 9, 7);

    private final PeerLog log;
    private final Map<String, Vec3> propPositions = new HashMap<>();
    private List<Item> items = List.of();
    private List<Grenade> grenades = List.of();

    ObjectStates(PeerLog log) {
        this.log = log;
    }

    void write() {
        int index = 0;
        for (Prop prop : log.world().props()) {
            if (!prop.position().equals(propPositions.put(prop.spec().name(), prop.position()))) {
                writeProp(prop, index);
            }
            index++;
        }
        List<Item> now = log.world().items();
        if (now.size() != items.size()) {
            items.stream()
                    .filter(item -> !now.contains(item))
                    .forEach(item -> log.begin(RecordType.STATE, item.name())
                            .put("removed", true)
                            .end());
            now.stream().filter(item -> !items.contains(item)).forEach(this::writeItem);
            items = now;
        }
        writeGrenades(log.world().grenades());
    }

    private void writeGrenades(List<Grenade> now) {
        for (Grenade grenade : grenades) {
            if (now.stream().noneMatch(other -> other.name().equals(grenade.name()))) {
                log.begin(RecordType.STATE, grenade.name()).put("removed", true).end();
            }
        }
        for (Grenade grenade : now) {
            RecordWriter out = beginBox(
                    grenade.name(),
                    "grenades",
                    grenade.position(),
                    new Vec3(Grenade.RADIUS, Grenade.RADIUS, Grenade.RADIUS));
            PeerLog.vector(out, "velocity", grenade.velocity()).object("fields").put("kind", "grenade");
            out.put("fuse", PeerLog.single(log.world().tuning().seconds(grenade.fuseSteps())))
                    .close()
                    .end();
        }
        grenades = now;
    }

    private void writeProp(Prop prop, int index) {
        PropSpec spec = prop.spec();
        RecordWriter out = beginBox(spec.name(), "props", prop.position(), spec.extent());
        if (spec.mesh() != null) {
            out.put("asset", StageRecords.propAsset(index));
        }
        out.object("fields")
                .put("kind", spec.kind().name().toLowerCase(Locale.ROOT))
                .close()
                .end();
    }

    private void writeItem(Item item) {
        beginBox(item.name(), "items", item.position().raised(ITEM_EXTENT.z()), ITEM_EXTENT)
                .object("fields")
                .put("ammo", item.ammo())
                .close()
                .end();
    }

    private RecordWriter beginBox(String name, String layer, Vec3 centre, Vec3 extent) {
        RecordWriter out = log.begin(RecordType.STATE, name).put("layer", layer).put("shape", "box");
        return PeerLog.vector(PeerLog.vector(out, "position", centre), "extent", extent);
    }
}
