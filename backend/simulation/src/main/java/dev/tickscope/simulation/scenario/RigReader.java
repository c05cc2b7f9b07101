package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.skin.PawnRig;
import dev.tickscope.simulation.skin.RigFile;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads {@code rig}. Pawns that ask for the same rig share it. */
final class RigReader {
    private static final List<String> KEYS =
            List.of("file", "up", "facing", "scale", "breakable", "mirror", "humanoid", "animations", "soft");
    private static final List<String> DIRECTIONS = List.of("x", "y", "z", "+x", "+y", "+z", "-x", "-y", "-z");
    private static final int MAX_RIGS = 8;

    private record Request(RigFile.Placing placing, RigFile.Choices choices) {}

    private final AssetSource assets;
    private final Map<RigFile.Placing, RigFile> files = new HashMap<>();
    private final Map<Request, PawnRig> rigs = new HashMap<>();
    private @Nullable PawnRig mannequin;

    RigReader(AssetSource assets) {
        this.assets = assets;
    }

    PawnRig mannequin() {
        if (mannequin == null) {
            mannequin = SeamsReader.corrected(PawnRig.mannequin(), assets);
        }
        return mannequin;
    }

    PawnRig read(Value value) {
        Section rig = value.hasKeys() ? value.section(KEYS) : value.asOnly("file");
        Value name = rig.required("file");
        RigFile.Placing placing = placing(rig);
        RigFile file = files.computeIfAbsent(placing, unused -> open(name, placing));
        RigFile.Choices choices = new RigChoiceReader(rig, file).read();
        return rigs.computeIfAbsent(new Request(placing, choices), unused -> {
            if (rigs.size() == MAX_RIGS) {
                throw value.wrong("a scenario may have " + MAX_RIGS + " different rigs");
            }
            PawnRig prepared = inFile(name, () -> file.prepare("rig-" + rigs.size(), choices));
            return SeamsReader.corrected(prepared, assets);
        });
    }

    private RigFile open(Value name, RigFile.Placing placing) {
        String lower = placing.file().toLowerCase(Locale.ROOT);
        if (!lower.endsWith(".glb") && !lower.endsWith(".gltf")) {
            throw name.wrong("a rig is a glTF file; its name must end in .glb or .gltf");
        }
        byte[] bytes = ScenarioFiles.bytesOf(name, assets);
        return inFile(name, () -> new RigFile(bytes, placing));
    }

    private static <T> T inFile(Value name, Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidInputException wrong) {
            throw name.wrong(name.text() + ": " + wrong.getMessage());
        }
    }

    /** By the glTF specification, up is +Y and a figure faces +Z. Tools with Z up have it face -Y. */
    private static RigFile.Placing placing(Section rig) {
        Vec3 up = rig.optional("up").map(RigReader::direction).orElse(new Vec3(0, 1, 0));
        Vec3 forward =
                rig.optional("facing").map(RigReader::direction).orElse(up.z() == 0 ? Vec3.UP : new Vec3(0, -1, 0));
        if (forward.dot(up) != 0) {
            throw rig.required("facing").wrong("must be another axis than 'up'");
        }
        Optional<Double> scale = rig.optional("scale").map(value -> value.number(0.001, 1e6));
        return new RigFile.Placing(
                rig.required("file").text(),
                forward,
                up,
                scale.map(OptionalDouble::of).orElse(OptionalDouble.empty()));
    }

    private static Vec3 direction(Value value) {
        String word = value.word("axis", DIRECTIONS);
        double sign = word.startsWith("-") ? -1 : 1;
        return new Vec3(word.endsWith("x") ? sign : 0, word.endsWith("y") ? sign : 0, word.endsWith("z") ? sign : 0);
    }
}
