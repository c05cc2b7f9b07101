package dev.tickscope.simulation.animation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SideChangeTest {
    /** 0.3 s at 60 Hz. */
    private static final int STEPS = 18;
    /** Centimetres a step. Mirroring mid cover's pose with no transition would move bones several times as far. */
    private static final double BRISK_STEP = 12;

    @ParameterizedTest
    @CsvSource({
        "MID_COVER,,MID_COVER_TURN",
        "STANDING_COVER,,STANDING_COVER_TURN",
        "MID_COVER_POP_UP,,BODY_STANCE",
        "STANDING,,BODY_STANCE",
        "MID_COVER,COVER_SLIP,BODY_STANCE"
    })
    void theMasterPicksTheTransitionThatFitsAndPlaysItOnce(Stance stance, Clip move, Transition expected) {
        AnimationState right = new Doing(stance).settled();
        Doing turning = new Doing(stance).move(move, 0).facingLeft(true);

        assertThat(turning.after(right, 1).mirrored()).isTrue();
        assertThat(turning.after(right, STEPS - 1).sideChange().transition()).isEqualTo(expected);
        assertThat(turning.after(right, STEPS).sideChange()).isNull();
    }

    @Test
    void aTurnSwitchesOffBothControllersAndRestoresThem() {
        AnimationState right = new Doing(Stance.MID_COVER).settled();
        Doing turning = new Doing(Stance.MID_COVER).facingLeft(true);

        assertThat(controllers(turning.after(right, STEPS / 2)))
                .allMatch(control -> !control.on() && control.weight() == 0);
        assertThat(controllers(turning.after(right, 2 * STEPS)))
                .isEqualTo(controllers(right))
                .allMatch(Pose.Control::on);
    }

    @Test
    void theSlotSwitchesOffOnlyTheSpinesAim() {
        Doing aiming = new Doing(Stance.MID_COVER_POP_UP).aiming(30, 10);
        AnimationState right = aiming.settled();
        aiming.facingLeft(true);

        assertThat(controllers(aiming.after(right, STEPS / 2)))
                .containsExactly(
                        new Pose.Control("SpineAim", false, 0, 30, 10), new Pose.Control("HeadLook", true, 0, 30, 10));
        assertThat(controllers(aiming.after(right, 2 * STEPS))).contains(new Pose.Control("SpineAim", true, 1, 30, 10));
    }

    @Test
    void aTurnGivesWayToAMove() {
        AnimationState turning =
                new Doing(Stance.MID_COVER).facingLeft(true).after(new Doing(Stance.MID_COVER).settled(), 5);

        AnimationState mantling = new Doing(Stance.MID_COVER)
                .move(Clip.MANTLE_JUMP, 0.1)
                .facingLeft(true)
                .after(turning, 5);

        assertThat(mantling.sideChange().weight()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"MID_COVER", "STANDING_COVER", "MID_COVER_POP_UP", "STANDING"})
    void noBoneJumpsWheneverThePawnTurnsBack(Stance stance) {
        for (int turnBackAt = 1; turnBackAt <= STEPS + 1; turnBackAt++) {
            AnimationState state = new Doing(stance).settled();
            for (int step = 0; step < 2 * STEPS; step++) {
                AnimationState next =
                        new Doing(stance).facingLeft(step < turnBackAt).after(state, 1);

                assertThat(Figure.of(next).distance(Figure.of(state)))
                        .as("step %d, turning back at %d", step, turnBackAt)
                        .isLessThan(BRISK_STEP);
                state = next;
            }
        }
    }

    private static List<Pose.Control> controllers(AnimationState state) {
        return PoseMixer.mix(state, 1).controllers();
    }
}
