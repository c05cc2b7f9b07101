package dev.tickscope.simulation.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The channels of a glTF animation that move nodes. */
final class GltfAnimation {
    private static final List<String> PROPERTIES = List.of("translation", "rotation", "scale");

    private record Target(String node, String property) {}

    private final GltfValue source;
    private final Map<Target, GltfChannel> channels = new HashMap<>();
    private final double start;
    private final double end;

    GltfAnimation(GltfFile file, GltfValue source) {
        this.source = source;
        for (GltfValue channel : source.get("channels").elements()) {
            GltfValue target = channel.get("target");
            String property = target.get("path").text();
            if (target.has("node") && PROPERTIES.contains(property)) {
                channels.put(
                        new Target(file.find("nodes", target.get("node")).path(), property),
                        new GltfChannel(
                                file, source.get("samplers").at(channel.get("sampler")), property.equals("rotation")));
            }
        }
        start = channels.values().stream().mapToDouble(GltfChannel::start).min().orElse(0);
        end = channels.values().stream().mapToDouble(GltfChannel::end).max().orElse(0);
    }

    /** Where each node is, from 0 at the animation's first key to 1 at its last. */
    List<Matrix4dc> worldAt(List<GltfNode> nodes, double progress) {
        double time = start + (end - start) * progress;
        List<Matrix4dc> world = new ArrayList<>(nodes.size());
        for (GltfNode node : nodes) {
            Matrix4d own = GltfNode.local(node.value(), (property, rest) -> {
                GltfChannel channel = channels.get(new Target(node.value().path(), property));
                return channel == null ? rest : channel.at(time);
            });
            Matrix4d placed = node.parent() == GltfNode.NO_PARENT
                    ? own
                    : world.get(node.parent()).mul(own, new Matrix4d());
            if (!placed.isFinite()) {
                throw source.wrong("it moves " + node.value().path() + " by a value that is NaN or infinite");
            }
            world.add(placed);
        }
        return world;
    }
}
