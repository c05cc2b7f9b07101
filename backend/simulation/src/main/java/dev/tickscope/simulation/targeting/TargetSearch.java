package dev.tickscope.simulation.targeting;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.decision.Candidate;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.TargetLock;
import dev.tickscope.simulation.pawn.TargetSetting;
import dev.tickscope.simulation.tuning.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One setting's try at finding an enemy for a melee attack. */
final class TargetSearch {
    static final Setting AIM_AT_CENTER = Setting.mistake(
            "softTarget.aimAtCenter", "The point is the capsule's centre, so the attacker rubs against a giant.");

    private static final int MOST_NAMED = 3;

    private record Weighed(
            String name,
            Neighbour owner,
            int index,
            HurtCapsule capsule,
            Vec3 point,
            double distance,
            @Nullable String objection) {}

    private final Step step;
    private final TargetSetting setting;
    private final Evidence evidence;
    private final Vec3 origin;
    private final double heading;
    private final List<Weighed> weighed = new ArrayList<>();

    TargetSearch(Step step, TargetSetting setting, Evidence evidence) {
        this.step = step;
        this.setting = setting;
        this.evidence = evidence;
        this.origin = step.state.position;
        this.heading = SoftTarget.heading(step);
    }

    /** @param label tells this setting's candidates and figures from those of the others */
    @Nullable
    Target run(String label) {
        evidence.show(
                new Figure.Cylinder("volume of " + label, step.state.feet(), setting.distance(), setting.halfHeight()));
        evidence.show(new Figure.Sector("cone of " + label, origin, setting.distance(), heading, setting.halfAngle()));
        evidence.show(new Figure.Path("cast of " + label, List.of(origin, castEnd())));
        step.around.neighbours().forEach(this::weigh);
        Weighed best = weighed.stream()
                .filter(one -> one.objection() == null)
                .min(Comparator.comparingDouble(Weighed::distance))
                .orElse(null);
        weighed.forEach(one -> report(one, best, label));
        evidence.holds(
                label + " finds a target",
                best != null,
                best == null ? "none" : best.name(),
                "a target",
                weighed.isEmpty()
                        ? "no hurt capsule is within " + Numbers.text(setting.distance()) + " cm"
                        : whyEachLost());
        return best == null ? null : target(best);
    }

    boolean hadCandidates() {
        return !weighed.isEmpty();
    }

    private String whyEachLost() {
        return weighed.stream()
                .sorted(Comparator.comparingDouble(Weighed::distance))
                .limit(MOST_NAMED)
                .map(one -> one.name() + " is ruled out, as " + one.objection())
                .collect(Collectors.joining("; "));
    }

    private Target target(Weighed chosen) {
        boolean mistaken = step.tuning.isOn(AIM_AT_CENTER);
        Vec3 point = mistaken ? chosen.capsule().centre() : chosen.point();
        double standOff = mistaken
                ? 0
                : CapsuleGeometry.standOff(
                        chosen.capsule(), ownCapsule(), point.minus(origin).flat());
        return new Target(
                new TargetLock(chosen.owner().name(), chosen.index(), point, standOff),
                chosen.capsule(),
                chosen.owner().prone());
    }

    private HurtCapsule ownCapsule() {
        double toEnd = Math.max(0, step.state.halfHeight - step.setup.radius());
        return new HurtCapsule("", origin.raised(-toEnd), origin.raised(toEnd), step.setup.radius(), "");
    }

    private Vec3 castEnd() {
        return origin.plus(Vec3.ofYaw(heading), setting.distance());
    }

    private void weigh(Neighbour other) {
        List<HurtCapsule> capsules = other.isAlive() ? other.hurtCapsules() : List.of();
        for (int index = 0; index < capsules.size(); index++) {
            HurtCapsule capsule = capsules.get(index);
            if (setting.channels().contains(capsule.channel())
                    && CapsuleGeometry.overlapsCylinder(
                            capsule, step.state.feet(), setting.distance(), setting.halfHeight())) {
                Vec3 point = CapsuleGeometry.point(capsule, origin, castEnd());
                weighed.add(new Weighed(
                        capsules.size() == 1 ? other.name() : other.name() + "'s " + capsule.name(),
                        other,
                        index,
                        capsule,
                        point,
                        point.distance(origin),
                        objection(other, capsule, point)));
            }
        }
    }

    private @Nullable String objection(Neighbour other, HurtCapsule capsule, Vec3 point) {
        if (other.setup().isAllyOf(step.setup)) {
            return "it is on the same team";
        }
        if (!other.reachable()) {
            return "it is out of reach during " + other.state().move();
        }
        if (point.distance(origin) > setting.distance() + SoftTarget.ROUNDING) {
            return "its point is " + Numbers.text(point.distance(origin)) + " cm away and must be within "
                    + Numbers.text(setting.distance());
        }
        double angle = CapsuleGeometry.angleTo(capsule, origin, heading);
        if (angle > setting.halfAngle()) {
            return "its nearest part is " + Numbers.text(angle) + "° off and must be within "
                    + Numbers.text(setting.halfAngle());
        }
        Hit blocker = SoftTarget.between(step, "softTarget.sight", point, other.name());
        return blocker == null ? null : Evidence.nameOf(blocker) + " is in between";
    }

    private void report(Weighed one, @Nullable Weighed best, String label) {
        String reason = one.objection();
        if (reason == null && best != null && !one.equals(best)) {
            reason = best.name() + " is nearer";
        }
        HurtCapsule capsule = one.capsule();
        evidence.weighed(new Candidate(
                one.name() + " (" + label + ")", one.point(), one.objection() == null ? one.distance() : null, reason));
        evidence.show(new Figure.Capsule(one.name(), capsule.from(), capsule.to(), capsule.radius()));
    }
}
