package dev.tickscope.recording.findings;

import dev.tickscope.recording.explain.Explanation.RecordReference;

/** Pawns inside solids: a sweep of the body that starts in one, or a centre that is in a box of the level. */
final class Insides extends Rule {
    /** Engines let bodies sink in a little, and some games record the feet in place of the centre. */
    private static final double SKIN_CM = 5;

    private final Level level;

    Insides(Scale scale, Level level) {
        super(FindingKind.INSIDE, scale, 1);
        this.level = level;
    }

    void addState(Sample state) {
        Level.Part box = level.solidAround(state.position(), scale.cm(SKIN_CM), state.tick());
        if (box != null) {
            double depth = -box.distanceTo(state.position());
            String remark = "Its centre is " + scale.length(depth) + " below the surface.";
            add(box.name(), new Occurrence(state.reference(), depth, remark, state.position()), state.tick());
        }
    }

    /** @param depth NaN unless the game records one */
    void addSweep(RecordReference check, Point start, String solid, double depth) {
        if (!Double.isFinite(depth)) {
            add(solid, new Occurrence(check, 0, "A sweep of its body started there.", start), check.tick());
        } else if (depth > scale.cm(SKIN_CM)) {
            String remark = "A sweep of its body started " + scale.length(depth) + " deep in it.";
            add(solid, new Occurrence(check, depth, remark, start), check.tick());
        }
    }

    @Override
    String title(Burst burst) {
        return "Inside " + (burst.subject.isEmpty() ? "a solid" : burst.subject) + duration(burst);
    }
}
