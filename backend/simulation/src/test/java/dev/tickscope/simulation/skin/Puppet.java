package dev.tickscope.simulation.skin;

import dev.tickscope.recording.RecordJson;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes a glTF rig of square tubes, in metres with Y up, facing +Z. It is as untidy as real ones: every joint has axes
 * of its own, all hang from a scaled node, and each vertex is weighted to the four nearest bones, related or not.
 */
final class Puppet {
    static final double THICKNESS = 0.04;

    private static final double ARMATURE_SCALE = 0.01;
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_BYTE = 5121;

    private record Bone(String name, int parent, Vector3d at, Matrix4d world) {}

    private record Tube(int bone, Vector3d from, Vector3d to) {
        double distance(Vector3d point) {
            return from.lerp(to, 0.5, new Vector3d()).distance(point);
        }
    }

    final ObjectNode json = RecordJson.MAPPER.createObjectNode();

    private final List<Bone> bones = new ArrayList<>();
    private final List<Tube> tubes = new ArrayList<>();

    /** 1.8 m tall, in a T, and named as Mixamo does. In glTF, a figure's left is +X. */
    static Puppet person() {
        Puppet puppet = new Puppet()
                .bone("mixamorig:Hips", "", 0, 1, 0)
                .bone("Spine", "mixamorig:Hips", 0, 1.1, 0)
                .bone("Chest", "Spine", 0, 1.35, 0)
                .bone("Head", "Chest", 0, 1.6, 0)
                .tip(0, 1.8, 0);
        for (int x : new int[] {1, -1}) {
            String side = x > 0 ? "Left" : "Right";
            puppet.bone(side + "Arm", "Chest", x * 0.2, 1.45, 0)
                    .bone(side + "ForeArm", side + "Arm", x * 0.5, 1.45, 0)
                    .bone(side + "Hand", side + "ForeArm", x * 0.75, 1.45, 0)
                    .tip(x * 0.9, 1.45, 0)
                    .bone(side + "UpLeg", "mixamorig:Hips", x * 0.1, 0.9, 0)
                    .bone(side + "Leg", side + "UpLeg", x * 0.1, 0.5, 0)
                    .bone(side + "Foot", side + "Leg", x * 0.1, THICKNESS, 0)
                    .tip(x * 0.1, THICKNESS, 0.2);
        }
        return puppet.skinned();
    }

    /** Its walk swings each leg 30 degrees forward and back. */
    static Puppet hound() {
        Puppet puppet = new Puppet()
                .bone("hips", "", 0, 0.6, -0.3)
                .bone("tail", "hips", 0, 0.65, -0.4)
                .tip(0, 0.85, -0.6)
                .bone("chest", "hips", 0, 0.62, 0.3)
                .bone("head", "chest", 0, 0.85, 0.45)
                .tip(0, 0.82, 0.72);
        List<String> legs = List.of("foreleg.l", "foreleg.r", "hindleg.r", "hindleg.l");
        for (String leg : legs) {
            double x = leg.endsWith("l") ? 0.12 : -0.12;
            double z = leg.startsWith("fore") ? 0.3 : -0.3;
            puppet.bone(leg, z > 0 ? "chest" : "hips", x, 0.5, z).tip(x, 0, z);
        }
        puppet.skinned();
        for (String leg : legs) {
            double swing = legs.indexOf(leg) % 2 == 0 ? 30 : -30;
            puppet.swing("Walk", leg, "LINEAR", swing, -swing, swing);
        }
        return puppet;
    }

    byte[] bytes() {
        return RecordJson.MAPPER.writeValueAsBytes(json);
    }

    ObjectNode at(String pointer) {
        return (ObjectNode) json.at(pointer);
    }

    /** Turns a bone about the file's X, with a key each second from 2 s on. A positive turn takes a leg back. */
    Puppet swing(String animation, String name, String interpolation, double... degrees) {
        Bone bone = bones.get(indexOf(name));
        List<Double> keys = new ArrayList<>();
        List<Double> noTangent = interpolation.equals("CUBICSPLINE") ? List.of(0.0, 0.0, 0.0, 0.0) : List.of();
        for (double turn : degrees) {
            Matrix4d turned = new Matrix4d().rotationX(Math.toRadians(turn)).mul(bone.world);
            Quaterniond q = local(bone, turned).getUnnormalizedRotation(new Quaterniond());
            keys.addAll(noTangent);
            keys.addAll(List.of(q.x, q.y, q.z, q.w));
            keys.addAll(noTangent);
        }
        ArrayNode all = json.withArray("animations");
        ObjectNode own = (ObjectNode) all.valueStream()
                .filter(it -> it.path("name").asString().equals(animation))
                .findFirst()
                .orElseGet(() -> all.addObject().put("name", animation));
        List<Double> times =
                IntStream.range(0, degrees.length).mapToObj(key -> 2.0 + key).toList();
        own.withArray("channels")
                .addObject()
                .put("sampler", own.withArray("samplers").size())
                .putObject("target")
                .put("node", indexOf(name))
                .put("path", "rotation");
        own.withArray("samplers")
                .addObject()
                .put("interpolation", interpolation)
                .put("input", accessor("SCALAR", 1, FLOAT, times))
                .put("output", accessor("VEC4", 4, FLOAT, keys));
        return this;
    }

    private Puppet bone(String name, String parentName, double x, double y, double z) {
        Vector3d at = new Vector3d(x, y, z);
        int parent = indexOf(parentName);
        Quaterniond axes = new Quaterniond(bones.size() % 3, 1, bones.size() % 5 - 2, 2).normalize();
        bones.add(new Bone(name, parent, at, new Matrix4d().translationRotateScale(at, axes, ARMATURE_SCALE)));
        if (parent >= 0) {
            tubes.add(new Tube(parent, bones.get(parent).at, at));
        }
        return this;
    }

    private Puppet tip(double x, double y, double z) {
        tubes.add(new Tube(bones.size() - 1, bones.get(bones.size() - 1).at, new Vector3d(x, y, z)));
        return this;
    }

    private int indexOf(String name) {
        return bones.stream().map(Bone::name).toList().indexOf(name);
    }

    private Matrix4d local(Bone bone, Matrix4d world) {
        Matrix4d above = bone.parent < 0 ? new Matrix4d().scaling(ARMATURE_SCALE) : bones.get(bone.parent).world;
        return above.invert(new Matrix4d()).mul(world);
    }

    private Puppet skinned() {
        json.putObject("asset").put("version", "2.0");
        ArrayNode nodes = json.putArray("nodes");
        List<Double> inverseBinds = new ArrayList<>();
        for (Bone bone : bones) {
            Matrix4d local = local(bone, bone.world);
            Quaterniond q = local.getUnnormalizedRotation(new Quaterniond());
            ObjectNode node = nodes.addObject().put("name", bone.name);
            node.putArray("translation")
                    .add((float) local.m30())
                    .add((float) local.m31())
                    .add((float) local.m32());
            node.putArray("rotation")
                    .add((float) q.x)
                    .add((float) q.y)
                    .add((float) q.z)
                    .add((float) q.w);
            if (bone.parent >= 0) {
                at("/nodes/" + bone.parent).withArray("children").add(nodes.size() - 1);
            }
            for (double number : bone.world.invert(new Matrix4d()).get(new double[16])) {
                inverseBinds.add(number);
            }
        }
        ObjectNode armature = nodes.addObject().put("name", "armature");
        armature.putArray("scale").add(ARMATURE_SCALE).add(ARMATURE_SCALE).add(ARMATURE_SCALE);
        armature.putArray("children").add(0);
        // The specification says that this transform is to be ignored.
        nodes.addObject()
                .put("mesh", 0)
                .put("skin", 0)
                .putArray("translation")
                .add(5)
                .add(6)
                .add(7);
        ObjectNode skin = json.putArray("skins").addObject();
        IntStream.range(0, bones.size()).forEach(skin.putArray("joints")::add);
        skin.put("inverseBindMatrices", accessor("MAT4", 16, FLOAT, inverseBinds));
        addMesh();
        return this;
    }

    private void addMesh() {
        List<Double> positions = new ArrayList<>();
        List<Double> joints = new ArrayList<>();
        List<Double> weights = new ArrayList<>();
        List<Double> indices = new ArrayList<>();
        for (Tube tube : tubes) {
            int first = positions.size() / 3;
            for (Vector3d point : rings(tube)) {
                positions.addAll(List.of(point.x, point.y, point.z));
                weigh(point, joints, weights);
            }
            for (int side = 0; side < 8; side++) {
                int next = side - side % 4 + (side + 1) % 4;
                IntStream.of(side, next, next + 4, side, next + 4, side + 4)
                        .forEach(it -> indices.add(first + (double) it));
            }
            IntStream.of(0, 2, 1, 0, 3, 2, 8, 9, 10, 8, 10, 11).forEach(it -> indices.add(first + (double) it));
        }
        ObjectNode primitive = json.putArray("meshes")
                .addObject()
                .put("name", "body")
                .putArray("primitives")
                .addObject();
        primitive
                .put("indices", accessor("SCALAR", 1, UNSIGNED_BYTE, indices))
                .putObject("attributes")
                .put("POSITION", accessor("VEC3", 3, FLOAT, positions))
                .put("JOINTS_0", accessor("VEC4", 4, UNSIGNED_BYTE, joints))
                .put("WEIGHTS_0", accessor("VEC4", 4, FLOAT, weights));
    }

    private static List<Vector3d> rings(Tube tube) {
        Vector3d along = tube.to.sub(tube.from, new Vector3d()).normalize();
        Vector3d side = Math.abs(along.x) > 0.9 ? new Vector3d(0, 0, 1) : new Vector3d(1, 0, 0);
        Vector3d v = along.cross(side, new Vector3d()).normalize(THICKNESS);
        Vector3d u = v.cross(along, new Vector3d());
        List<Vector3d> points = new ArrayList<>();
        for (int ring = 0; ring < 3; ring++) {
            for (int corner = 0; corner < 4; corner++) {
                points.add(tube.from
                        .lerp(tube.to, ring / 2.0, new Vector3d())
                        .fma(corner == 0 || corner == 3 ? 1 : -1, u)
                        .fma(corner < 2 ? 1 : -1, v));
            }
        }
        return points;
    }

    private void weigh(Vector3d point, List<Double> joints, List<Double> weights) {
        List<Integer> nearest = IntStream.range(0, bones.size())
                .boxed()
                .sorted(Comparator.comparingDouble(bone -> -pull(bone, point)))
                .limit(4)
                .toList();
        double total = nearest.stream().mapToDouble(bone -> pull(bone, point)).sum();
        for (int bone : nearest) {
            joints.add((double) bone);
            weights.add(pull(bone, point) / total);
        }
    }

    private double pull(int bone, Vector3d point) {
        double distance = tubes.stream()
                .filter(tube -> tube.bone == bone)
                .mapToDouble(tube -> tube.distance(point))
                .min()
                .orElseThrow();
        return 1 / (distance * distance * distance);
    }

    int accessor(String type, int width, int componentType, List<Double> numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(numbers.size() * (componentType == FLOAT ? Float.BYTES : 1))
                .order(ByteOrder.LITTLE_ENDIAN);
        for (double number : numbers) {
            if (componentType == FLOAT) {
                bytes.putFloat((float) number);
            } else {
                bytes.put((byte) (int) number);
            }
        }
        int index = json.withArray("accessors").size();
        String uri =
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes.array());
        json.withArray("buffers").addObject().put("byteLength", bytes.limit()).put("uri", uri);
        json.withArray("bufferViews").addObject().put("buffer", index).put("byteLength", bytes.limit());
        json.withArray("accessors")
                .addObject()
                .put("bufferView", index)
                .put("componentType", componentType)
                .put("count", numbers.size() / width)
                .put("type", type);
        return index;
    }
}
