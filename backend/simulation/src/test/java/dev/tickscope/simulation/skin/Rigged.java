package dev.tickscope.simulation.skin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.simulation.animation.Pose;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.scenario.ScenarioReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Loads rigs as a scenario does, and skins them on the CPU to measure them. */
final class Rigged {
    static final Pose BIND = new Pose(1, false, List.of(), List.of());

    private Rigged() {}

    static Scenario scenario(String yaml, Map<String, byte[]> files) {
        return ScenarioReader.read(yaml.getBytes(UTF_8), List.of(), name -> Optional.ofNullable(files.get(name)));
    }

    /** @param keys of {@code rig}, beside its file */
    static PawnRig load(byte[] file, String keys) {
        String yaml = "{ticks: 1, pawns: [{name: rook, rig: {file: own.gltf, " + keys + "}}]}";
        return scenario(yaml, Map.of("own.gltf", file)).pawns().get(0).rig();
    }

    static Pose playing(String clip, double time, boolean mirrored) {
        return new Pose(1, mirrored, List.of(new Pose.Playing(clip, (float) time, 1, false)), List.of());
    }

    static Transform bone(PawnRig rig, Pose pose, String name) {
        return rig.rig().bones(pose).get(rig.rig().skeleton().indexOf(name));
    }

    /** Linear blend skinning, with the weights that the breaks leave. */
    static List<Vec3> skin(PawnRig rig, int level, List<Transform> bones, List<Integer> swapped) {
        Lod lod = rig.mesh().lods().get(level);
        int[] weighted = rig.seams(level).swapped(swapped);
        List<Transform> bind = rig.rig().bones(BIND);
        List<Transform> moves = IntStream.range(0, bind.size())
                .mapToObj(bone -> bind.get(bone).inverse().then(bones.get(bone)))
                .toList();
        List<Vec3> skinned = new ArrayList<>();
        for (int vertex = 0; vertex < lod.vertexCount; vertex++) {
            Vec3 sum = Vec3.ZERO;
            for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
                sum = sum.plus(moves.get(weighted[slot]).point(lod.position(vertex)), lod.softWeights[slot] / 255.0);
            }
            skinned.add(sum);
        }
        return skinned;
    }

    /** The most that any edge grows, as a share of its length, when a broken piece moves from the bind pose. */
    static double growth(PawnRig rig, int level, String joint, Vec3 move, boolean swap) {
        Skeleton skeleton = rig.rig().skeleton();
        int broken = skeleton.indexOf(joint);
        List<Transform> bones = new ArrayList<>(rig.rig().bones(BIND));
        for (int bone = 0; bone < bones.size(); bone++) {
            if (skeleton.isWithin(bone, broken)) {
                bones.set(bone, bones.get(bone).then(Transform.IDENTITY.at(move)));
            }
        }
        Lod lod = rig.mesh().lods().get(level);
        List<Vec3> moved = skin(rig, level, bones, swap ? List.of(broken) : List.of());
        double worst = 0;
        for (int corner = 0; corner < lod.corners.length; corner++) {
            int from = lod.corners[corner];
            int to = lod.corners[corner - corner % 3 + (corner + 1) % 3];
            double before = Math.max(1e-6, lod.position(from).distance(lod.position(to)));
            worst = Math.max(worst, moved.get(from).distance(moved.get(to)) / before - 1);
        }
        return worst;
    }
}
