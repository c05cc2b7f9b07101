package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.skin.PawnRig;
import dev.tickscope.simulation.skin.SeamCorrection;
import java.util.List;

/** Reads the corrections that were saved with a rig, from the file that is named after it. */
final class SeamsReader {
    private static final int MAX_SEAMS = 2048;

    private SeamsReader() {}

    static PawnRig corrected(PawnRig rig, AssetSource assets) {
        return assets.find(rig.seamsFile())
                .map(bytes -> rig.corrected(read(Value.parse(bytes, rig.seamsFile()), rig)))
                .orElse(rig);
    }

    private static List<SeamCorrection> read(Value root, PawnRig rig) {
        Section file = root.section("vertices", "seams");
        List<Integer> counts = rig.vertexCounts();
        file.optional("vertices").ifPresent(saved -> {
            if (!numbers(saved.list(MAX_SEAMS), Integer.MAX_VALUE).equals(counts)) {
                throw saved.wrong("these corrections are for another mesh, since this one's LODs have " + counts
                        + " vertices; replace the file with one that holds {}");
            }
        });
        return file.list("seams", MAX_SEAMS).stream()
                .map(seam -> correction(seam.section("bone", "lod", "add", "remove"), rig))
                .toList();
    }

    private static SeamCorrection correction(Section seam, PawnRig rig) {
        Value bone = seam.required("bone");
        int lod = seam.integer("lod", 0, rig.vertexCounts().size() - 1, 0);
        int count = rig.vertexCounts().get(lod);
        return new SeamCorrection(
                RigChoiceReader.known(
                        bone, "joint", bone.text(), rig.rig().skeleton().names()),
                lod,
                numbers(seam.list("add", count), count - 1),
                numbers(seam.list("remove", count), count - 1));
    }

    private static List<Integer> numbers(List<Value> values, int max) {
        return values.stream().map(value -> value.integer(0, max)).toList();
    }
}
