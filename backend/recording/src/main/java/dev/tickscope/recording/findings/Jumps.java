package dev.tickscope.recording.findings;

import org.jspecify.annotations.Nullable;

/** Steps between two states that are longer than the pawn's speed allows, and that no event explains. */
final class Jumps extends Rule {
    /** Stepping up, crouching and a server that runs a few late moves at once all stay below this. */
    private static final double SLACK_CM = 100;
    /** What any pawn may do between sparse states, whatever they show. */
    private static final double SPRINT_CM_PER_SECOND = 1_000;

    private static final double SPEED_MARGIN = 1.5;

    private final Excuses excuses;

    Jumps(Scale scale, Excuses excuses) {
        super(FindingKind.JUMP, scale, 1);
        this.excuses = excuses;
    }

    /** The steps on either side tell the speed in a game that records no velocity. */
    void addStep(@Nullable Sample before, Sample from, Sample to, @Nullable Sample after) {
        Point step = to.position().minus(from.position());
        double distance = step.length();
        if (distance <= scale.cm(SLACK_CM)) {
            return;
        }
        Point way = step.times(1 / distance);
        double recorded = Math.max(from.velocity().length(), to.velocity().length());
        double around = Math.max(speedAlong(way, before, from), speedAlong(way, to, after));
        double speed = Math.max(scale.cm(SPRINT_CM_PER_SECOND), SPEED_MARGIN * Math.max(recorded, around));
        if (distance > scale.cm(SLACK_CM) + speed * to.secondsSince(from, scale)
                && !excuses.explainJump(to.series(), from.tick(), to.tick())) {
            long ticks = to.tick() - from.tick();
            String remark = "It moved that far in " + (ticks == 1 ? "one tick" : ticks + " ticks") + " on "
                    + to.series().peer() + ", with no teleport, respawn or correction.";
            add(new Occurrence(to.reference(), distance, remark, from.position()));
        }
    }

    private double speedAlong(Point way, @Nullable Sample from, @Nullable Sample to) {
        return from == null || to == null
                ? 0
                : to.position().minus(from.position()).dot(way) / to.secondsSince(from, scale);
    }

    @Override
    String title(Burst burst) {
        return "Jumped " + scale.length(size(burst)) + times(burst);
    }
}
