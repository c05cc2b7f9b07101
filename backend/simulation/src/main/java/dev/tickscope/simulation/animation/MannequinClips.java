package dev.tickscope.simulation.animation;

import java.util.List;

/** Samples the mannequin's clips. */
final class MannequinClips {
    private MannequinClips() {}

    static SampledClip sample(Clip clip) {
        boolean overlay = clip.kind == Clip.Kind.UPPER_BODY || clip.kind == Clip.Kind.WHOLE_BODY;
        return new SampledClip(clip.recordedName, clip.seconds, overlay, List.of());
    }
}
