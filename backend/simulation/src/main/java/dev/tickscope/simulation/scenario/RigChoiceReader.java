package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.animation.BoneNames;
import dev.tickscope.simulation.animation.Humanoid;
import dev.tickscope.simulation.animation.OwnClips;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.level.SkinnedFile;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.scenario.document.Words;
import dev.tickscope.simulation.skin.RigFile;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the keys of {@code rig} that name its bones and animations, and suggests what they leave out. */
final class RigChoiceReader {
    private static final int MAX_BREAKABLE = 64;
    private static final int MAX_LISTED = SkinnedFile.MAX_JOINTS;
    /** Without a list of its own, a rig breaks where the mannequin's flesh does, on both sides. */
    private static final List<String> BREAKABLE_ROLES =
            List.of("Head", "UpperArm_R", "UpperArm_L", "Hand_R", "Hand_L", "Calf_R", "Calf_L");

    private final Section rig;
    private final Skeleton skeleton;
    private final List<String> animations;

    RigChoiceReader(Section rig, RigFile file) {
        this.rig = rig;
        this.skeleton = file.skeleton();
        this.animations = file.animations();
    }

    RigFile.Choices read() {
        Map<String, String> roles = roles();
        boolean humanoid = rig.optional("humanoid")
                .map(value -> value.hasKeys() || value.flag())
                .orElseGet(() -> rig.optional("animations").isEmpty() && Humanoid.fits(skeleton, roles));
        if (humanoid && rig.optional("animations").isPresent()) {
            throw rig.required("animations").wrong("a humanoid plays the mannequin's clips; leave one key out");
        }
        return new RigFile.Choices(
                breakable(roles),
                mirror(),
                roles,
                humanoid,
                humanoid ? Map.of() : animations(),
                rig.optional("soft").map(Value::flag).orElse(true));
    }

    private Map<String, String> roles() {
        Map<String, String> roles = BoneNames.roles(skeleton.names());
        rig.optional("humanoid").filter(Value::hasKeys).ifPresent(value -> {
            Section given = value.section(Humanoid.ROLES);
            Humanoid.ROLES.forEach(role -> given.optional(role).ifPresent(bone -> roles.put(role, joint(bone))));
        });
        return roles;
    }

    private List<String> breakable(Map<String, String> roles) {
        Stream<String> bones = rig.optional("breakable").isPresent()
                ? rig.oneOrMany("breakable", MAX_BREAKABLE).stream().map(this::breakableJoint)
                : BREAKABLE_ROLES.stream()
                        .flatMap(role -> Stream.ofNullable(roles.get(role)))
                        .filter(this::hasParent);
        return bones.distinct().toList();
    }

    private String breakableJoint(Value value) {
        String bone = joint(value);
        if (!hasParent(bone)) {
            throw value.wrong(Words.quoted(bone) + " is a root, so it has no parent to break from");
        }
        return bone;
    }

    private boolean hasParent(String bone) {
        return skeleton.bones().get(skeleton.indexOf(bone)).parent() != Skeleton.NO_PARENT;
    }

    /** A pair that is given takes its two bones out of any that was suggested. */
    private Map<String, String> mirror() {
        Map<String, String> given = new HashMap<>();
        rig.entries("mirror", SkinnedFile.MAX_JOINTS).forEach((key, value) -> {
            String first = known(value, "joint", key, skeleton.names());
            String second = joint(value);
            if (!given.getOrDefault(first, second).equals(second)
                    || !given.getOrDefault(second, first).equals(first)) {
                throw value.wrong("a bone can be in only one pair");
            }
            given.put(first, second);
            given.put(second, first);
        });
        Map<String, String> pairs = BoneNames.pairs(skeleton.names());
        pairs.values().removeAll(given.keySet());
        pairs.putAll(given);
        return pairs;
    }

    private Map<OwnClips.Use, String> animations() {
        Function<OwnClips.Use, String> keyOf = use -> use.name().toLowerCase(Locale.ROOT);
        Optional<Section> given = rig.optional("animations")
                .map(value -> value.section(
                        Stream.of(OwnClips.Use.values()).map(keyOf).toList()));
        Map<OwnClips.Use, String> chosen = new EnumMap<>(OwnClips.Use.class);
        for (OwnClips.Use use : OwnClips.Use.values()) {
            given.flatMap(section -> section.optional(keyOf.apply(use)))
                    .map(value -> known(value, "animation", value.text(), animations))
                    .or(() -> use.suggest(animations))
                    .ifPresent(name -> chosen.put(use, name));
        }
        // A file's only animation is most often its walk, and most often has no telling name.
        if (chosen.isEmpty() && !animations.isEmpty()) {
            chosen.put(OwnClips.Use.MOVE, animations.get(0));
        }
        return chosen;
    }

    private String joint(Value value) {
        return known(value, "joint", value.text(), skeleton.names());
    }

    /** In any letter case. Unlike other words, these are all listed: the user cannot read them in a binary file. */
    static String known(Value place, String what, String typed, List<String> names) {
        String name = typed.strip();
        return names.contains(name)
                ? name
                : names.stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> place.wrong("the rig has no " + what + " " + Words.quoted(name) + "; it has "
                                + (names.isEmpty()
                                        ? "none"
                                        : names.stream().limit(MAX_LISTED).collect(Collectors.joining(", ")))));
    }
}
