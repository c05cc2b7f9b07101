package dev.tickscope.simulation.net;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.wire.StateCodecs;
import dev.tickscope.simulation.net.wire.ValueCodecs;
import dev.tickscope.simulation.pawn.Item;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.world.Cues;
import dev.tickscope.simulation.world.Grenade;
import dev.tickscope.simulation.world.Prop;
import dev.tickscope.simulation.world.Vitals;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

    record MovedProp(String name, Vec3 position) {}

    static Snapshot of(World world) {
        List<MovedProp> props = new ArrayList<>();
        for (Prop prop : world.props()) {
            if (prop.spec().kind() != PropKind.FIXED
                    && !prop.position().equals(prop.spec().centre())) {
                props.add(new MovedProp(prop.spec().name(), prop.position()));
            }
        }
        Set<Item> remaining = new HashSet<>(world.items());
        return new Snapshot(
                world.tick(),
                world.pawns().stream().map(ProxyState::of).toList(),
                world.pawns().stream().map(pawn -> pawn.vitals()).toList(),
                props,
                world.stage().items().stream()
                        .filter(item -> !remaining.contains(item))
                        .map(Item::name)
                        .toList(),
                world.grenades(),
                world.cueChannel().toRepeat());
    }

    /** Takes over all but the pawns' movement. */
    void applyTo(World world) {
        world.cueChannel().hear(cues);
        world.setGrenades(grenades);
        for (int index = 0; index < vitals.size(); index++) {
            world.pawns().get(index).setVitals(vitals.get(index));
        }
        Map<String, Vec3> moved = new HashMap<>();
        props.forEach(prop -> moved.put(prop.name(), prop.position()));
        for (Prop prop : world.props()) {
            prop.place(moved.getOrDefault(prop.spec().name(), prop.spec().centre()));
        }
        Set<String> taken = new HashSet<>(takenItems);
        world.setItems(world.stage().items().stream()
                .filter(item -> !taken.contains(item.name()))
                .toList());
    }
}
