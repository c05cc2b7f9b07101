package dev.tickscope.simulation.animation;

import static dev.tickscope.simulation.animation.AnimationState.AT_REST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Dice;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimatorTest {
    @Test
    void aStillPawnsStateStopsChanging() {
        AnimationState running = new Doing(Stance.STANDING)
                .moving(300, 0, 1)
                .facingLeft(true)
                .aiming(20, 5)
                .settled();

        assertThat(new Doing(Stance.STANDING).after(running, 30)).isEqualTo(AT_REST);
    }

    @Test
    void aNewStanceFadesInOverTheBlendTime() {
        Tuning tuning = new Tuning(40).with(Animator.BLEND_TIME, 0.1);
        Doing crouching = new Doing(Stance.CROUCHED);

        assertThat(clips(crouching.after(AT_REST, 1, tuning)))
                .extracting(Pose.Playing::name, Pose.Playing::weight)
                .containsExactly(tuple("Stand", 0.75f), tuple("Crouch", 0.25f));
        assertThat(clips(crouching.after(AT_REST, 4, tuning))).containsExactly(new Pose.Playing("Crouch", 0, 1, false));
    }

    @Test
    void goingBackTakesUpTheFadeWhereItIs() {
        Tuning tuning = new Tuning(40).with(Animator.BLEND_TIME, 0.1);
        AnimationState halfway = new Doing(Stance.CROUCHED).after(AT_REST, 2, tuning);

        assertThat(clips(new Doing(Stance.STANDING).after(halfway, 1, tuning)))
                .extracting(Pose.Playing::name, Pose.Playing::weight)
                .containsExactly(tuple("Crouch", 0.25f), tuple("Stand", 0.75f));
    }

    @ParameterizedTest
    @CsvSource({"STANDING, 300", "CROUCHED, 0", "MID_COVER, 0", "STANDING_COVER, 0"})
    void aReloadMovesTheArmsAndLeavesTheRestToTheStance(Stance stance, double speed) {
        Figure idle = Figure.of(new Doing(stance).moving(speed, 0, 1).settled());
        Figure reloading = Figure.of(
                new Doing(stance).moving(speed, 0, 1).move(Clip.RELOAD, 0.45).settled());

        for (Joint joint : List.of(Joint.HEAD, Joint.FOOT_L, Joint.FOOT_R)) {
            assertThat(reloading.at(joint).distance(idle.at(joint))).isLessThan(0.01);
        }
        assertThat(reloading.at(Joint.HAND_L).distance(idle.at(Joint.HAND_L))).isGreaterThan(10);
    }

    @Test
    void durationsOfZeroCut() {
        Tuning tuning = Doing.TUNING;
        for (var setting : List.of(Animator.BLEND_TIME, Animator.AIM_BLEND_TIME, SideChangeMaster.DURATION)) {
            tuning = tuning.with(setting, 0);
        }
        Doing doing = new Doing(Stance.CROUCHED).facingLeft(true).aiming(0, 0);

        assertThat(doing.after(AT_REST, 1, tuning)).isEqualTo(doing.settled());
    }

    @Test
    void theSpeedFactorScalesThePlayRate() {
        AnimationState state = new Doing(Stance.STANDING)
                .move(Clip.ROADIE_RUN, 0)
                .moving(480, 0, 1.6)
                .after(AT_REST, 15);

        assertThat(clips(state).get(0).time()).isCloseTo(0.25f * 1.6f, within(1e-5f));
    }

    @Test
    void aDiagonalWalkMixesTwoClipsAndMirroringDoesNotTurnItAround() {
        Doing walking = new Doing(Stance.STANDING).moving(-240, 180, 1);

        assertThat(clips(walking.settled()))
                .extracting(Pose.Playing::name)
                .containsExactly("WalkBackward", "WalkRight");
        assertThat(clips(walking.settled()).get(0).weight()).isCloseTo(4f / 7, within(1e-6f));
        assertThat(clips(walking.facingLeft(true).settled()))
                .extracting(Pose.Playing::name)
                .containsExactly("WalkBackward", "WalkLeft");
    }

    @Test
    void aMoveThatStartsOverFadesFromItsOwnEnd() {
        AnimationState ended = new Doing(Stance.STANDING).move(Clip.EVADE, 1).settled();

        assertThat(clips(new Doing(Stance.STANDING).move(Clip.EVADE, 0).after(ended, 1)))
                .extracting(Pose.Playing::name, Pose.Playing::time)
                .containsExactly(tuple("Evade", 1f), tuple("Evade", 0f));
    }

    @Test
    void theRifleComesUpOverTheAimBlendTime() {
        Doing aiming = new Doing(Stance.STANDING).aiming(0, 0);

        assertThat(aiming.after(AT_REST, 3).aimWeight()).isCloseTo(1f / 3, within(1e-6f));
        assertThat(aiming.after(AT_REST, 9).aimWeight()).isCloseTo(1, within(1e-6f));
    }

    @ParameterizedTest
    @CsvSource({
        "STANDING,false",
        "STANDING,true",
        "CROUCHED,false",
        "FALLING,false",
        "MID_COVER_POP_UP,false",
        "MID_COVER_LEAN,true",
        "STANDING_COVER_LEAN,false"
    })
    void anAimedRiflePointsWhereThePawnLooks(Stance stance, boolean left) {
        AnimationState state = new Doing(stance)
                .moving(100, 50, 1)
                .facingLeft(left)
                .aiming(35, -20)
                .settled();

        Vec3 view = Vec3.ofYaw(35).times(Angles.cos(-20)).withZ(Angles.sin(-20));
        assertThat(Figure.of(state).bone(Joint.WEAPON).xAxis().distance(view)).isLessThan(1e-5);
    }

    @Property(tries = 30, seed = "1")
    void howeverItIsInterruptedTheBlendWeighsOneAndThePoseIsFinite(@ForAll long seed) {
        Dice dice = Dice.of(seed, "activity", "");
        List<Stance> stances = List.of(Stance.values());
        AnimationState state = AT_REST;
        for (int turn = 0; turn < 400; turn += 10) {
            Doing doing = new Doing(stances.get((int) (dice.roll(turn) * stances.size())))
                    .move(dice.roll(turn + 1) < 0.3 ? Clip.EVADE : null, dice.roll(turn + 2))
                    .moving(600 * dice.roll(turn + 3) - 300, 600 * dice.roll(turn + 4) - 300, (int)
                            (3 * dice.roll(turn + 5)))
                    .facingLeft(dice.roll(turn + 6) < 0.5);
            state = doing.after(state, 1 + (int) (4 * dice.roll(turn + 7)));

            double weight = clips(state).stream()
                    .filter(playing -> !Mannequin.rig().clip(playing.name()).overlay())
                    .mapToDouble(Pose.Playing::weight)
                    .sum();
            assertThat(weight).isCloseTo(1, within(1e-5));
            assertThat(Figure.of(state).furthest(Vec3::length)).isLessThan(200);
        }
    }

    private static List<Pose.Playing> clips(AnimationState state) {
        return PoseMixer.mix(state, 1).clips();
    }
}
