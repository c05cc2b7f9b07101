package dev.tickscope.simulation.skin;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.simulation.animation.Mannequin;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.animation.RigJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ObjectNode;

/** What a pawn looks like and where it comes apart. It is immutable, and pawns share it. */
public final class PawnRig {
    private static final PawnRig MANNEQUIN = new PawnRig(
            new Model(
                    "mannequin",
                    Mannequin.rig(),
                    MannequinMesh.generate(),
                    MannequinMesh.BREAKABLE,
                    Landmark.among(Mannequin.rig().skeleton().names().stream()
                            .collect(Collectors.toMap(bone -> bone, bone -> bone))),
                    true),
            List.of());

    /**
     * @param source the name of the file that it came from
     * @param fillsCapsule whether it is as tall as the mannequin, and is scaled like it
     */
    record Model(
            String source,
            Rig rig,
            GoreMesh mesh,
            List<String> breakable,
            Map<Landmark, String> landmarks,
            boolean fillsCapsule) {}

    /** The vertices of one LOD that would still stretch after a break of the joint above a bone. */
    public record Stretch(String bone, int lod, List<Integer> vertices) {}

    private final Model model;
    private final List<SeamCorrection> corrections;
    private final List<Stretch> stretches = new ArrayList<>();

    PawnRig(Model model, List<SeamCorrection> corrections) {
        this.model = model;
        this.corrections = List.copyOf(corrections);
        for (String bone : model.breakable) {
            for (int lod = 0; lod < model.mesh.lods().size(); lod++) {
                List<Integer> vertices = seams(lod)
                        .stretching(model.rig.skeleton().indexOf(bone))
                        .stream()
                        .boxed()
                        .toList();
                if (!vertices.isEmpty()) {
                    stretches.add(new Stretch(bone, lod, vertices));
                }
            }
        }
    }

    public static PawnRig mannequin() {
        return MANNEQUIN;
    }

    public PawnRig corrected(List<SeamCorrection> saved) {
        return new PawnRig(model, saved);
    }

    /** Its limbs are what shots hit, and the bodies of its ragdoll. A bone has any number of them, or none. */
    public Rig rig() {
        return model.rig;
    }

    /** Whether it has the mannequin's own skeleton, so that lists of the mannequin's bones apply to it. */
    public boolean isMannequin() {
        return model.rig.skeleton().equals(Mannequin.rig().skeleton());
    }

    /** The bones that can come off their parents. */
    public List<String> breakable() {
        return model.breakable;
    }

    /** A mesh with nothing to break is only a skin. */
    public boolean hasGoreMesh() {
        return !model.breakable.isEmpty();
    }

    /** Without a soft set, the hard weights hold throughout. */
    public boolean hasSoftSet() {
        return model.mesh.hasSoftSet();
    }

    /** The bone's index in the skeleton, if the rig has one in that role. */
    public OptionalInt landmark(Landmark landmark) {
        String bone = model.landmarks.get(landmark);
        return bone == null
                ? OptionalInt.empty()
                : OptionalInt.of(model.rig.skeleton().indexOf(bone));
    }

    /** Its size on a pawn whose capsule has this half height when it stands. */
    public double scale(double halfHeight) {
        return model.fillsCapsule ? 2 * halfHeight / Mannequin.HEIGHT : 1;
    }

    /** Preparation's report on the breakable joints. It is empty when every one comes apart cleanly. */
    public List<Stretch> stretches() {
        return List.copyOf(stretches);
    }

    /** The file that holds the corrections to its seams, if there are any. */
    public String seamsFile() {
        return model.source + ".seams.json";
    }

    /** How many vertices each LOD has. */
    public List<Integer> vertexCounts() {
        return model.mesh.lods().stream().map(lod -> lod.vertexCount).toList();
    }

    /** The session assets that its poses refer to, by name. */
    public Map<String, byte[]> assets() {
        String skinAsset = model.rig.name().replace(RigJson.SUFFIX, ".skin");
        ObjectNode json = RigJson.tree(model.rig);
        ObjectNode skin = json.putObject("skin").put("asset", skinAsset).put("seamsFile", seamsFile());
        model.breakable.forEach(skin.putArray("breakable")::add);
        skin.set("seams", RecordJson.MAPPER.valueToTree(corrections));
        return Map.of(model.rig.name(), RecordJson.MAPPER.writeValueAsBytes(json), skinAsset, model.mesh.toAsset());
    }

    GoreMesh mesh() {
        return model.mesh;
    }

    Seams seams(int lod) {
        return new Seams(model.rig.skeleton(), model.mesh, lod, corrections);
    }
}
