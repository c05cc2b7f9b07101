package dev.tickscope.simulation.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.simulator.Rules;
import dev.tickscope.simulation.CoverShooter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class StateGraphTest {
    private static final Landmarks NOTHING = Landmarks.ofConstants(new GameClasses(Refilled.class), "none", List.of());

    private record Point(double x, long y, List<String> words) {}

    private static final class Link {
        @Nullable
        Link next;

        Link(@Nullable Link next) {
            this.next = next;
        }
    }

    private static final class Game {
        final int setting;
        final Supplier<Integer> wiring;
        final Deque<Object> queue = new ArrayDeque<>();
        final int[] counters = new int[3];
        Object loose = "";

        Game(int setting) {
            this.setting = setting;
            this.wiring = () -> this.setting + counters[1];
        }
    }

    private static Game carriedOver(Consumer<Game> play) {
        var game = new Game(1);
        var graph = new StateGraph(game, NOTHING);
        play.accept(game);
        var fresh = new Game(100);
        new StateGraph(fresh, NOTHING).restore(graph.save());
        return fresh;
    }

    @Test
    void stateIsCarriedOverBitForBitAndWhatConstructorsSetIsNot() {
        var point = new Point(-0.0, Long.MIN_VALUE, List.of("\uD800"));
        Game fresh = carriedOver(game -> {
            game.counters[1] = -7;
            game.queue.addAll(
                    List.of(point, new TreeMap<>(Map.of(Kind.RECORD, 1.5f)), new double[] {Double.MIN_VALUE}, game));
            game.loose = point;
        });

        assertThat(fresh.wiring.get()).isEqualTo(93);
        assertThat(fresh.queue.toArray())
                .containsExactly(point, Map.of(Kind.RECORD, 1.5f), new double[] {Double.MIN_VALUE}, fresh);
        assertThat(fresh.loose).isSameAs(fresh.queue.peek());
    }

    @Test
    void aLongRingComesBackAsARing() {
        Game fresh = carriedOver(game -> {
            var first = new Link(null);
            first.next =
                    Stream.iterate(first, Link::new).skip(20_000).findFirst().orElseThrow();
            game.loose = first;
        });

        assertThat(Stream.iterate((Link) fresh.loose, link -> Objects.requireNonNull(link.next))
                        .skip(20_001)
                        .findFirst()
                        .orElseThrow())
                .isSameAs(fresh.loose);
    }

    @Test
    void whatCannotBeStoredIsNamedWithTheWayToIt() {
        assertThatThrownBy(() -> carriedOver(game -> game.queue.add(new Random(1))))
                .hasMessageContaining("java.util.Random that root/queue leads to");
        assertThatThrownBy(() -> carriedOver(game -> game.loose = (Runnable) game.queue::clear))
                .hasMessageContaining("Lambda");
    }

    @Test
    void theVersionCoversEveryPartOfTheGameAndNamesThoseThatChanged() {
        Rules now = new CoverShooter().rules();
        Map<String, String> older = new TreeMap<>(now.parts());
        older.put("moves", "0");

        assertThat(now.parts())
                .containsKeys("moves", "locomotion", "net", "collision", "gore", "bots", "observe", "explain");
        assertThat(new Rules("old", older).comparedWith(now)).endsWith("(changed: moves)");
    }
}
