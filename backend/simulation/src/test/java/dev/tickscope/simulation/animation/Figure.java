package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.collision.Body;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The mannequin in a pose, at the origin and facing +X, for measuring. */
record Figure(List<Transform> bones, List<Body> bodies) {
    static Figure of(AnimationState state) {
        return of(PoseMixer.mix(state, 1));
    }

    static Figure of(Clip clip, double progress) {
        Pose.Playing playing = new Pose.Playing(clip.recordedName, (float) (progress * clip.seconds), 1, false);
        return of(new Pose(1, false, List.of(playing), List.of()));
    }

    static Figure of(Pose pose) {
        return new Figure(Mannequin.rig().bones(pose), Mannequin.rig().bodies(pose, Vec3.ZERO, 0));
    }

    Transform bone(Joint joint) {
        return bones.get(MannequinSkeleton.index(joint));
    }

    Vec3 at(Joint joint) {
        return bone(joint).origin();
    }

    Vec3 muzzle() {
        return bone(Joint.WEAPON).point(new Vec3(50, 0, 0));
    }

    double bottom() {
        return -furthest(point -> -point.z());
    }

    double furthest(ToDoubleFunction<Vec3> along) {
        return bodies.stream()
                .mapToDouble(body ->
                        Math.max(along.applyAsDouble(body.from()), along.applyAsDouble(body.to())) + body.radius())
                .max()
                .orElseThrow();
    }

    /** How far the bone that differs most is from where the other figure has it. */
    double distance(Figure other) {
        double most = 0;
        for (Joint joint : Joint.values()) {
            most = Math.max(most, at(joint).distance(other.at(joint)));
        }
        return most;
    }

    /** The bones that a level shot along X touches. */
    List<String> shotAt(double y, double z) {
        Vec3 line = new Vec3(0, y, z);
        return bodies.stream()
                .filter(body -> seenFromAhead(body, line) <= body.radius())
                .map(Body::bone)
                .toList();
    }

    private static double seenFromAhead(Body body, Vec3 line) {
        Vec3 ahead = new Vec3(1, 0, 0);
        Vec3 from = body.from().alongPlane(ahead);
        Vec3 span = body.to().alongPlane(ahead).minus(from);
        double along = span.isZero() ? 0 : line.minus(from).dot(span) / span.dot(span);
        return from.plus(span, Math.max(0, Math.min(1, along))).distance(line);
    }
}
