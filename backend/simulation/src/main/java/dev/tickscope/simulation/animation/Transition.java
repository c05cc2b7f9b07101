package dev.tickscope.simulation.animation;

/** The ways of changing sides. Each clip goes from the left side to the right one, and is mirrored to go back. */
public enum Transition {
    MID_COVER_TURN(Clip.MID_COVER_TURN),
    STANDING_COVER_TURN(Clip.STANDING_COVER_TURN),
    /** The body-stance slot, which fits anywhere: it hands the rifle over, and leaves legs and head to what they do. */
    BODY_STANCE(Clip.SWAP_SHOULDER);

    final Clip clip;

    Transition(Clip clip) {
        this.clip = clip;
    }

    /** A turn fits a pawn that hides in its kind of cover, with no move playing. */
    static Transition bestFit(Activity activity) {
        if (activity.moveClip() != null) {
            return BODY_STANCE;
        }
        return switch (activity.stance()) {
            case MID_COVER -> MID_COVER_TURN;
            case STANDING_COVER -> STANDING_COVER_TURN;
            default -> BODY_STANCE;
        };
    }

    boolean switchesOff(BoneController controller) {
        return this != BODY_STANCE || controller == BoneController.SPINE_AIM;
    }
}
