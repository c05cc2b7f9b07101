package dev.tickscope.simulation.cover.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverSlot;
import dev.tickscope.simulation.cover.find.Blocks.Form;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Slots are 36 from a wall, 34 from its end, and 35 from what stands in the way. */
@ParameterizedClass
@EnumSource(Form.class)
class CoverFinderTest {
    private static final String SANDBAGS = "min: [400, -200, 0], max: [460, 200, 96]";
    private static final String WHOLE_FRONT = "mid (364 -166 0 to 364 166 0)";

    @Parameter
    Form form = Form.BOXES;

    private List<String> all(String... boxes) {
        return Blocks.of(boxes).links(form).stream().map(Blocks::sketch).toList();
    }

    /** The links that a pawn at the origin, looking along +X, has before it. */
    private List<CoverLink> frontLinks(String... boxes) {
        return Blocks.of(boxes).links(form).stream()
                .filter(link -> link.normal().x() < -0.99)
                .toList();
    }

    private List<String> front(String... boxes) {
        return frontLinks(boxes).stream().map(Blocks::sketch).toList();
    }

    @Test
    void findsBothSidesOfAWallButNotItsNarrowEnds() {
        assertThat(all(SANDBAGS)).containsExactlyInAnyOrder(WHOLE_FRONT, "mid (496 166 0 to 496 -166 0)");
    }

    @ParameterizedTest
    @CsvSource({"69,", "70, mid", "140, mid", "141, standing", "900, standing"})
    void classesAWallByItsHeight(int height, String type) {
        assertThat(front("min: [400, -200, 0], max: [460, 200, " + height + "]"))
                .isEqualTo(type == null ? List.of() : List.of(WHOLE_FRONT.replace("mid", type)));
    }

    @Test
    void dropsWhatIsTooShortOrDoesNotReachTheFloor() {
        assertThat(front("min: [400, 0, 0], max: [460, 79, 96]")).isEmpty();
        assertThat(front("min: [400, 0, 0], max: [460, 80, 96]")).containsExactly("mid (364 34 0 to 364 46 0)");
        assertThat(front("min: [400, -200, 40], max: [460, 200, 96]")).isEmpty();
    }

    @Test
    void followsATurnedBox() {
        // Its axes are (0.8, 0.6) and (-0.6, 0.8); the slots are 66 and 165 along them from its centre.
        assertThat(all("min: [470, -199, 0], max: [530, 199, 96], yaw: 36.8699"))
                .containsExactlyInAnyOrder("mid (546 -172 0 to 348 92 0)", "mid (454 172 0 to 652 -92 0)");
    }

    @Test
    void joinsBlocksThatAreFlushOverlapOrLeaveACrack() {
        assertThat(front(
                        "min: [400, -200, 0], max: [460, -150, 96]",
                        "min: [400, -150, 0], max: [470, 0, 110]",
                        "min: [400, -30, 0], max: [460, 90, 96]",
                        "min: [400, 97, 0], max: [460, 200, 96]"))
                .containsExactly(WHOLE_FRONT);
    }

    @Test
    void splitsAtAGap() {
        assertThat(front("min: [400, -200, 0], max: [460, 0, 96]", "min: [400, 30, 0], max: [460, 200, 96]"))
                .containsExactlyInAnyOrder("mid (364 -166 0 to 364 -34 0)", "mid (364 64 0 to 364 166 0)");
    }

    @Test
    void splitsWhereTheHeightClassChanges() {
        assertThat(front(SANDBAGS, "min: [400, 0, 96], max: [460, 200, 240]"))
                .containsExactlyInAnyOrder("mid (364 -166 0 to 364 -34 0]", "standing [364 34 0 to 364 166 0)");
    }

    @Test
    void splitsWhereTheFloorSteps() {
        // A capsule of radius 35 that is 3 off the floor meets a step of 20 from sqrt(35² - 18²) = 30 away.
        assertThat(front(SANDBAGS, "min: [200, 0, 0], max: [400, 400, 20]"))
                .containsExactlyInAnyOrder("mid (364 -166 0 to 364 -34 0]", "mid [364 34 20 to 364 166 20)");
    }

    @Test
    void splitsWhereThereIsNoRoomToStand() {
        assertThat(front(SANDBAGS, "min: [330, -20, 100], max: [390, 20, 130]"))
                .containsExactlyInAnyOrder("mid (364 -166 0 to 364 -55 0]", "mid [364 55 0 to 364 166 0)");
        assertThat(front(SANDBAGS, "min: [200, -400, 150], max: [400, 400, 170]"))
                .isEmpty();
        assertThat(all(SANDBAGS, "min: [525, -400, 0], max: [540, 400, 60]")).containsExactly(WHOLE_FRONT);
    }

    @Test
    void climbsWithARamp() {
        // The ramp's top rises 1 in 5, and is 50 high at y = 0.
        List<String> links = front(
                "min: [400, -200, 0], max: [460, 200, 400]",
                "min: [-100, -300, 49.99], max: [700, 300, 50], yaw: 90, pitch: 11.31");

        assertThat(links).containsExactly("standing (364 -166 17 to 364 166 83)");
    }

    @Test
    void standsOffFromACopingAndCanMantleIt() {
        List<CoverLink> links = frontLinks(SANDBAGS, "min: [393, -200, 86], max: [467, 200, 96]");

        assertThat(links).extracting(Blocks::sketch).containsExactly("mid (356 -166 0 to 356 166 0)");
        assertTargets(links.get(0), 68, 96);
    }

    @ParameterizedTest
    @CsvSource({"10, 1", "-10, 1", "20, 0", "-20, 0"})
    void takesAWallThatLeansALittle(int pitch, int links) {
        assertThat(front("min: [400, -200, -40], max: [460, 200, 200], pitch: " + pitch))
                .hasSize(links);
    }

    @Test
    void findsNothingInsideASolidOrUnderTheFloor() {
        List<String> links = all(
                "min: [400, -300, 0], max: [1000, 300, 400]",
                "min: [600, -100, 0], max: [660, 100, 96]",
                "min: [-900, -200, -300], max: [-800, 200, -20]");

        assertThat(links)
                .containsExactlyInAnyOrder(
                        "standing (364 -266 0 to 364 266 0)",
                        "standing (1036 266 0 to 1036 -266 0)",
                        "standing (966 -336 0 to 434 -336 0)",
                        "standing (434 336 0 to 966 336 0)");
    }

    @Test
    void findsNothingOutsideTheClosedRoomThatPawnsStartIn() {
        List<String> links = all(
                "min: [300, -320, 0], max: [320, 320, 300]",
                "min: [-320, -320, 0], max: [-300, 320, 300]",
                "min: [-300, 300, 0], max: [300, 320, 300]",
                "min: [-300, -320, 0], max: [300, -300, 300]",
                "min: [-320, -320, 300], max: [320, 320, 320]");

        assertThat(links)
                .containsExactlyInAnyOrder(
                        "standing [264 -265 0 to 264 265 0]",
                        "standing [-264 265 0 to -264 -265 0]",
                        "standing [265 264 0 to -265 264 0]",
                        "standing [-265 -264 0 to 265 -264 0]");
    }

    @Test
    void aMantleTargetSpansBlocksThatAreStackedOrBackToBack() {
        List<CoverLink> links = frontLinks(
                "min: [400, -200, 0], max: [460, 200, 55]",
                "min: [400, -200, 55], max: [460, 200, 110]",
                "min: [460, -200, 0], max: [500, 200, 110]");

        assertTargets(links.get(0), 100, 110);
    }

    private static void assertTargets(CoverLink link, double depth, double height) {
        assertThat(link.slots()).hasSize(3).allSatisfy(slot -> {
            CoverSlot.MantleTarget target = Objects.requireNonNull(slot.mantleTarget());
            assertThat(target.depth()).isCloseTo(depth, within(1e-6));
            assertThat(target.height()).isCloseTo(height, within(1e-6));
        });
    }

    @Test
    void suitsThePawnThatTuningDescribes() {
        Blocks corridor = Blocks.of(SANDBAGS, "min: [300, -400, 0], max: [310, 400, 60]");

        assertThat(corridor.links(form)).extracting(CoverLink::normal).hasSize(2);
        assertThat(corridor.links(form, "pawn.radius=50"))
                .singleElement()
                .satisfies(link ->
                        assertThat(link.normal().distance(new Vec3(1, 0, 0))).isZero());
    }
}
