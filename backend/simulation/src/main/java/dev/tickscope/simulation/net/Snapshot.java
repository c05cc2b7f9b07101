package dev.tickscope.simulation.net;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.wire.PacketWriter;
import dev.tickscope.simulation.net.wire.StateCodecs;
import dev.tickscope.simulation.net.wire.ValueCodecs;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.world.Cues;
import dev.tickscope.simulation.world.Grenade;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.Prop;
import dev.tickscope.simulation.world.Vitals;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the server tells every client of its world on each tick. Pawns are in the scenario's order.
 *
 * @param props only those that are no longer where the level put them
 */
record Snapshot(
        int tick,
        List<ProxyState> pawns,
        List<Vitals> vitals,
        List<MovedProp> props,
        List<String> takenItems,
        List<Grenade> grenades,
        List<Cues.Numbered> cues) {
    static final ValueCodecs.Codec<Snapshot> CODEC = StateCodecs.VALUES.ofRecord(Snapshot.class);

    private static final int USUAL_BYTES_A_PAWN = 256;

    record MovedProp(String name, Vec3 position) {}

    static Snapshot of(World world) {
        List<MovedProp> props = new ArrayList<>();
        for (Prop prop : world.props()) {
            if (prop.spec().kind() != PropKind.FIXED
                    && !prop.position().equals(prop.spec().centre())) {
                props.add(new MovedProp(prop.spec().name(), prop.position()));
            }
        }
        List<ProxyState> pawns = new ArrayList<>(world.pawns().size());
        List<Vitals> vitals = new ArrayList<>(world.pawns().size());
        for (Pawn pawn : world.pawns()) {
            pawns.add(ProxyState.of(pawn));
            vitals.add(pawn.vitals());
        }
        return new Snapshot(
                world.tick(),
                pawns,
                vitals,
                props,
                takenIn(world),
                world.grenades(),
                world.cueChannel().toRepeat());
    }

    /** Those that remain are in the stage's order. */
    private static List<String> takenIn(World world) {
        List<String> taken = new ArrayList<>();
        int remaining = 0;
        for (Item item : world.stage().items()) {
            if (remaining < world.items().size() && world.items().get(remaining).equals(item)) {
                remaining++;
            } else {
                taken.add(item.name());
            }
        }
        return taken;
    }

    int bytes() {
        PacketWriter out = new PacketWriter(USUAL_BYTES_A_PAWN * pawns.size());
        CODEC.write(this, out);
        return out.size();
    }

    /** Takes over all but the pawns' movement. */
    void applyTo(World world, @Nullable Snapshot previous) {
        world.cueChannel().hear(cues);
        world.setGrenades(grenades);
        for (int index = 0; index < vitals.size(); index++) {
            world.pawns().get(index).setVitals(vitals.get(index));
        }
        if (previous == null || !props.equals(previous.props)) {
            placeProps(world);
        }
        if (previous == null || !takenItems.equals(previous.takenItems)) {
            Set<String> taken = new HashSet<>(takenItems);
            world.setItems(world.stage().items().stream()
                    .filter(item -> !taken.contains(item.name()))
                    .toList());
        }
    }

    private void placeProps(World world) {
        Map<String, Vec3> moved = new HashMap<>();
        props.forEach(prop -> moved.put(prop.name(), prop.position()));
        for (Prop prop : world.props()) {
            prop.place(moved.getOrDefault(prop.spec().name(), prop.spec().centre()));
        }
    }
}
