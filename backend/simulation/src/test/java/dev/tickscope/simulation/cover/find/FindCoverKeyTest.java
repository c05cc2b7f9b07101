package dev.tickscope.simulation.cover.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

class FindCoverKeyTest {
    private static final String FIND = "findCover: true";

    private static List<CoverLink> links(Script script) {
        return Played.read(script.yaml()).stage().cover().links();
    }

    @Test
    void isOffUnlessAskedForAndAScenarioOverrulesItsInclude() {
        assertThat(links(Script.withNoFloor(1).level("include: yard.level"))).isEmpty();
        assertThat(links(Script.withNoFloor(1).level("include: arena.level"))).isNotEmpty();
        assertThat(links(Script.withNoFloor(1).level("include: arena.level, findCover: false")))
                .isEmpty();
    }

    @Test
    void leavesAPlacedLinkAloneAndNamesTheOthersAfterTheirPart() {
        List<CoverLink> links = links(Script.atTheSandbags(1).level(FIND));

        assertThat(links).extracting(CoverLink::name).containsExactly("sandbags", "sandbags north side");
        assertThat(links.get(0)).isEqualTo(links(Script.atTheSandbags(1)).get(0));
    }

    @Test
    void takesWhatAPlacedLinkLeavesOfAWall() {
        Script script = Script.onAFloor(1)
                .box("name: wall, min: [400, -300, 0], max: [460, 300, 96]")
                .level(FIND)
                .level("cover: [{type: standing, from: [398, 100, 0], to: [398, -100, 0], facing: 10}]");

        assertThat(links(script).stream().filter(link -> link.name().startsWith("wall south side")))
                .extracting(Blocks::sketch)
                .containsExactlyInAnyOrder("mid (364 -266 0 to 364 -134 0]", "mid [364 134 0 to 364 266 0)");
        assertThat(links(script)).extracting(CoverLink::name).doesNotHaveDuplicates();
    }

    @Test
    void onlyFixedPropsGiveCover() {
        Script script = Script.onAFloor(1).level(FIND).level("""
                props: [{name: crates, min: [400, -200, 0], max: [460, 200, 96]},
                        {name: car, kind: pushable, min: [800, -200, 0], max: [990, 200, 96]},
                        {name: bin, kind: loose, min: [1400, -200, 0], max: [1500, 200, 96]}]""");

        assertThat(links(script))
                .extracting(CoverLink::name)
                .containsExactlyInAnyOrder("crates south side", "crates north side");
    }

    @Test
    void refusesMoreWallThanItCanSearch() {
        Script script = Script.withNoFloor(1).level(FIND);
        for (int n = 0; n < 2; n++) {
            script.box("min: [-1e7, -1e7, 0], max: [1e7, 1e7, 100]");
        }

        assertThatThrownBy(() -> links(script))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("findCover", "too much wall");
    }

    @Test
    void refusesMoreLinksThanAMoveCanName() {
        // Each of these 16,001 upright triangles is cover on both sides.
        StringBuilder obj = new StringBuilder();
        for (int n = 0; n <= 16_000; n++) {
            int x = n % 127 * 100;
            int y = n / 127 * 100;
            obj.append(
                    "v " + x + " " + y + " 0\nv " + x + " " + (y + 8) + " 0\nv " + x + " " + y + " 900\nf -3 -2 -1\n");
        }
        Script script = Script.withNoFloor(1)
                .box("min: [-100, -100, -20], max: [13000, 13000, 0]")
                .level(FIND + ", meshes: [{file: a.obj}]");

        assertThatThrownBy(() -> Blocks.read(script, obj.toString(), "findCover.minWidth=1", "cover.endInset=0"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("findCover", "more than 32000 cover links");
    }
}
