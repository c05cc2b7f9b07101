package dev.tickscope.simulation.cover.find;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverSlot;
import dev.tickscope.simulation.cover.find.Blocks.Form;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class FoundSlotsTest {
    private static final int TICKS = 12;

    @Property(tries = 30, seed = "5", shrinking = ShrinkingMode.OFF)
    void aPawnCanTakeEverySlotInAHeapOfBlocks(@ForAll long seed, @ForAll Form form) {
        Random random = new Random(seed);
        List<String> boxes = new ArrayList<>();
        for (int n = 0; n < 12; n++) {
            Vec3 min = new Vec3(300 + random.nextInt(1000), random.nextInt(1000), 0);
            Vec3 size = new Vec3(20 + random.nextInt(200), 60 + random.nextInt(400), 10 + random.nextInt(240));
            int yaw = random.nextBoolean() ? 0 : random.nextInt(360);
            boxes.add("min: " + list(min) + ", max: " + list(min.plus(size)) + ", yaw: " + yaw);
        }

        assertEverySlotCanBeTaken(new Blocks(boxes).load(form).stage());
    }

    @Example
    void aPawnCanTakeEverySlotInTheArena() {
        assertEverySlotCanBeTaken(arena());
    }

    @Example
    void theArenaOffersBothTeamsTheSameCover() {
        List<CoverLink> links = arena().cover().links();

        assertThat(links).allMatch(link -> links.stream().anyMatch(other -> isOpposite(link, other)));
    }

    private static boolean isOpposite(CoverLink link, CoverLink other) {
        Vec3 first = link.slots().get(0).feet();
        return other.type() == link.type()
                && Math.abs(other.length() - link.length()) < 0.1
                && other.slots().get(0).feet().distance(first.times(-1).withZ(first.z())) < 0.1;
    }

    private static Stage arena() {
        return Played.read(Script.withNoFloor(1).level("include: arena.level").yaml())
                .stage();
    }

    private static void assertEverySlotCanBeTaken(Stage stage) {
        assertThat(stage.cover().links()).isNotEmpty();
        for (CoverLink link : stage.cover().links()) {
            for (CoverSlot slot : link.slots()) {
                PawnState state = afterPressingAction(
                        stage, slot.feet(), link.normal().times(-1).yaw());
                CoverPosition cover = state.cover;

                assertThat(cover == null ? null : stage.cover().slotOf(cover)).isEqualTo(slot);
                // A pawn that did not fit would have been pushed out.
                assertThat(state.position.minus(slot.feet()).flat().length())
                        .as(slot.toString())
                        .isLessThan(1);
            }
        }
    }

    private static PawnState afterPressingAction(Stage stage, Vec3 feet, double yaw) {
        Scenario pawn = Played.read(Script.withNoFloor(TICKS)
                .pawn(
                        "name: rook, feet: " + list(feet.raised(10)) + ", yaw: " + yaw,
                        "{tick: 2, press: action, release: action}")
                .yaml());
        Scenario staged = new Scenario(
                "", "", 0, TICKS, pawn.server(), pawn.tuning(), stage, List.of(), pawn.pawns(), List.of(), List.of());
        Match match = new Match(staged, MatchObserver.NONE);
        for (int tick = 0; tick < TICKS; tick++) {
            match.step();
        }
        return match.worlds().get(0).pawns().get(0).state();
    }

    private static String list(Vec3 point) {
        return List.of(point.x(), point.y(), point.z()).toString();
    }
}
