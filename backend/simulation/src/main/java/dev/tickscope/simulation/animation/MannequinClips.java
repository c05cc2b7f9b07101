package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.animation.Posture.Handle;
import dev.tickscope.simulation.math.Vec3;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says which postures each clip goes through, and samples them. */
final class MannequinClips {
    private static final int LOOP_STEPS = 20;
    private static final int ONCE_STEPS = 24;
    private static final Set<Clip> RESTING_ON_THE_BODY =
            EnumSet.of(Clip.EVADE, Clip.DIE, Clip.DOWNED, Clip.CRAWL, Clip.FACE_DOWN, Clip.HOSTAGE);

    private MannequinClips() {}

    static SampledClip sample(Clip clip) {
        int steps = switch (clip.kind) {
            case STILL, UPPER_BODY -> 0;
            case LOOP -> LOOP_STEPS;
            case ONCE, WHOLE_BODY, ARMS, GESTURE -> ONCE_STEPS;
        };
        List<List<LocalTransform>> frames = IntStream.rangeClosed(0, steps)
                .mapToObj(step -> frame(clip, (double) step / Math.max(1, steps)))
                .toList();
        List<SampledClip.Track> tracks = Stream.of(Joint.values())
                .filter(joint -> moves(clip, joint))
                .map(MannequinSkeleton::index)
                .map(bone -> new SampledClip.Track(
                        bone, frames.stream().map(frame -> frame.get(bone)).toList()))
                .toList();
        boolean overlay = changesSides(clip) || clip.kind == Clip.Kind.UPPER_BODY || clip.kind == Clip.Kind.GESTURE;
        return new SampledClip(clip.recordedName, clip.seconds, overlay, tracks);
    }

    private static boolean changesSides(Clip clip) {
        return clip.kind == Clip.Kind.WHOLE_BODY || clip.kind == Clip.Kind.ARMS;
    }

    private static boolean moves(Clip clip, Joint joint) {
        return switch (clip.kind) {
            case UPPER_BODY -> isWithin(joint, Joint.SPINE_01);
            case ARMS, GESTURE ->
                joint == Joint.WEAPON || isWithin(joint, Joint.UPPER_ARM_R) || isWithin(joint, Joint.UPPER_ARM_L);
            default -> joint != Joint.ROOT;
        };
    }

    private static boolean isWithin(Joint joint, Joint ancestor) {
        return MannequinSkeleton.SKELETON.isWithin(MannequinSkeleton.index(joint), MannequinSkeleton.index(ancestor));
    }

    private static List<LocalTransform> frame(Clip clip, double progress) {
        if (changesSides(clip) && progress < 0.5) {
            return MannequinSkeleton.MIRROR_TABLE.mirror(MannequinSkeleton.SKELETON, frame(clip, 1 - progress));
        }
        Posture posture = posture(clip, progress);
        return PostureSolver.solve(RESTING_ON_THE_BODY.contains(clip) ? onFloor(posture) : posture);
    }

    private static Posture posture(Clip clip, double progress) {
        return switch (clip) {
            case STAND -> Postures.STAND;
            case WALK_FORWARD -> new Stride(Postures.JOG, 0, 0.35, 20).at(progress, clip.seconds);
            case WALK_BACKWARD -> new Stride(Postures.JOG, 180, 0.35, 14).at(progress, clip.seconds);
            case WALK_LEFT -> new Stride(Postures.SIDESTEP, -90, 0.35, 14).at(progress, clip.seconds);
            case WALK_RIGHT -> new Stride(Postures.SIDESTEP, 90, 0.35, 14).at(progress, clip.seconds);
            case CROUCH -> Postures.CROUCH;
            case CROUCH_FORWARD -> new Stride(Postures.CROUCH_WALK, 0, 0.5, 10).at(progress, clip.seconds);
            case CROUCH_BACKWARD -> new Stride(Postures.CROUCH_WALK, 180, 0.5, 10).at(progress, clip.seconds);
            case CROUCH_LEFT -> new Stride(Postures.CROUCH_SIDESTEP, -90, 0.4, 10).at(progress, clip.seconds);
            case CROUCH_RIGHT -> new Stride(Postures.CROUCH_SIDESTEP, 90, 0.4, 10).at(progress, clip.seconds);
            case FALL -> Postures.FALL;
            case DIE -> MovePostures.DIE.at(progress);
            case AIM -> Postures.AIM;
            case MID_COVER_IDLE -> Postures.MID_COVER;
            case MID_COVER_MOVE -> new Stride(Postures.MID_COVER_WALK, 4, 0.45, 8).at(progress, clip.seconds);
            case MID_COVER_LEAN -> Postures.MID_COVER_LEAN;
            case MID_COVER_POP_UP -> Postures.MID_COVER_POP_UP;
            case STANDING_COVER_IDLE -> Postures.STANDING_COVER;
            case STANDING_COVER_MOVE ->
                new Stride(Postures.STANDING_COVER_WALK, 4, 0.45, 10).at(progress, clip.seconds);
            case STANDING_COVER_LEAN -> Postures.STANDING_COVER_LEAN;
            case MID_COVER_TURN -> secondHalf(Postures.MID_COVER_TURNING, Postures.MID_COVER, progress);
            case STANDING_COVER_TURN -> secondHalf(Postures.STANDING_COVER_TURNING, Postures.STANDING_COVER, progress);
            case SWAP_SHOULDER -> secondHalf(Postures.RIFLE_UPRIGHT, Postures.STAND, progress);
            case ROADIE_RUN -> new Stride(MovePostures.ROADIE_RUN, 0, 0.35, 22).at(progress, clip.seconds);
            case RUN_TO_MID_COVER -> MovePostures.SLIDE;
            case RUN_TO_STANDING_COVER -> new Stride(MovePostures.CHARGE, 0, 0.25, 20).at(progress, clip.seconds);
            case PUSH -> new Stride(MovePostures.PUSH, 0, 0.55, 9).at(progress, clip.seconds);
            case EVADE -> MovePostures.evade(progress);
            case PUSH_OUT_OF_COVER -> MovePostures.PUSH_OUT_OF_COVER.at(progress);
            case COVER_SLIP -> new Stride(MovePostures.COVER_SLIP.at(progress), 0, 0.35, 16).at(1.5 * progress, 0.6);
            case MANTLE_JUMP -> MovePostures.MANTLE_JUMP.at(progress);
            case MANTLE_FALL -> MovePostures.MANTLE_FALL.at(progress);
            case MANTLE_LAND -> MovePostures.MANTLE_LAND.at(progress);
            case PICKUP -> MovePostures.PICKUP.at(progress);
            case EMERGE -> MovePostures.EMERGE.at(progress);
            case EMERGE_BURST -> MovePostures.EMERGE_BURST.at(progress);
            case RELOAD -> CombatPostures.RELOAD.at(progress);
            case THROW -> CombatPostures.THROW.at(progress);
            case MELEE -> CombatPostures.MELEE.at(progress);
            case FACE_PUNCH -> CombatPostures.FACE_PUNCH.at(progress);
            case CHAINSAW -> CombatPostures.CHAINSAW.at(progress);
            case SAWN -> CombatPostures.SAWN.at(progress);
            case DOWNED -> CombatPostures.DOWNED;
            case FACE_DOWN -> CombatPostures.FACE_DOWN;
            case HOLD_HOSTAGE -> CombatPostures.HOLD_HOSTAGE;
            case HOSTAGE -> CombatPostures.HOSTAGE;
            case CRAWL -> CombatPostures.crawl(progress);
            case DRAG_HOSTAGE -> new Stride(CombatPostures.HOLD_HOSTAGE, 0, 0.5, 10).at(progress, clip.seconds);
        };
    }

    /** The first half of a change of sides is the mirror image of the second. */
    private static Posture secondHalf(Posture symmetric, Posture end, double progress) {
        return symmetric.lerp(end, Curves.ramp(progress, 0.5, 1));
    }

    /** Rests a tumbling figure on whatever part of it is lowest. */
    private static Posture onFloor(Posture posture) {
        List<Transform> bones = MannequinSkeleton.SKELETON.toRigSpace(PostureSolver.solve(posture));
        double lowest = Double.POSITIVE_INFINITY;
        for (Rig.Limb limb : MannequinSkeleton.LIMBS) {
            Transform bone = bones.get(limb.bone());
            double bottom =
                    Math.min(bone.point(limb.from()).z(), bone.point(limb.to()).z()) - limb.radius();
            lowest = limb.gear() ? lowest : Math.min(lowest, bottom);
        }
        return posture.plus(Handle.FIGURE_SHIFT, Vec3.UP.times(-lowest));
    }
}
