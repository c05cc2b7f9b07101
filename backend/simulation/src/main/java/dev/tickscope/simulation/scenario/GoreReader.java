package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.gore.profile.GoreProfile;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.skin.PawnRig;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a class's or a pawn's {@code gore}. Each key that it gives replaces the one below it whole. */
final class GoreReader {
    private static final int MAX_ENTRIES = 256;
    private static final double MAX_HEALTH = 1e6;
    private static final double MAX_MASS_SCALE = 1e4;

    private final PawnRig rig;

    private GoreReader(PawnRig rig) {
        this.rig = rig;
    }

    /** A class's is read for each of its pawns, since they may have different rigs. */
    static GoreProfile read(PawnRig rig, @Nullable Value ofClass, Section pawn) {
        GoreReader reader = new GoreReader(rig);
        GoreProfile defaults = GoreProfile.defaultFor(rig);
        GoreProfile base = ofClass == null ? defaults : reader.over(defaults, ofClass);
        return pawn.optional("gore").map(own -> reader.over(base, own)).orElse(base);
    }

    static String joint(Value value, PawnRig rig) {
        return value.word("breakable joint", rig.breakable());
    }

    static String bone(Value value, PawnRig rig) {
        return value.word("bone", bones(rig));
    }

    private static List<String> bones(PawnRig rig) {
        return rig.rig().skeleton().bones().stream().map(Skeleton.Bone::name).toList();
    }

    private GoreProfile over(GoreProfile base, Value value) {
        Section gore = value.section("gibs", "dependents", "chainsaw", "test", "hostage", "impulseRemap", "massScale");
        return new GoreProfile(
                gore.optional("gibs").map(Value::flag).orElse(base.wantsGibs()),
                table(gore, "dependents", rig.breakable(), this::joints).orElse(base.dependents()),
                gore.optional("chainsaw").map(this::cuts).orElse(base.chainsaw()),
                gore.optional("test").map(this::cuts).orElse(base.test()),
                table(gore, "hostage", rig.breakable(), health -> health.number(0, MAX_HEALTH))
                        .orElse(base.hostageBuckets()),
                table(gore, "impulseRemap", bones(rig), target -> bone(target, rig))
                        .orElse(base.impulseRemap()),
                gore.optional("massScale")
                        .map(scale -> scale.number(0, MAX_MASS_SCALE))
                        .orElse(base.massScale()));
    }

    private static <T> Optional<Map<String, T>> table(
            Section gore, String key, List<String> names, Function<Value, T> read) {
        return gore.optional(key).map(value -> {
            Section section = value.section(names);
            Map<String, T> table = new TreeMap<>();
            names.forEach(name -> section.optional(name).ifPresent(entry -> table.put(name, read.apply(entry))));
            return table;
        });
    }

    private List<String> joints(Value value) {
        return value.oneOrMany(MAX_ENTRIES).stream()
                .map(joint -> joint(joint, rig))
                .toList();
    }

    private List<GoreProfile.Cut> cuts(Value value) {
        return value.oneOrMany(MAX_ENTRIES).stream().map(this::cut).toList();
    }

    private GoreProfile.Cut cut(Value value) {
        if (!value.hasKeys()) {
            return GoreProfile.Cut.of(joint(value, rig));
        }
        Section cut = value.section("joint", "impulse", "at", "velocityChange");
        return new GoreProfile.Cut(
                joint(cut.required("joint"), rig),
                cut.optional("impulse").map(Value::vector).orElse(Vec3.ZERO),
                cut.optional("at").map(Value::vector).orElse(Vec3.ZERO),
                cut.flag("velocityChange"));
    }
}
