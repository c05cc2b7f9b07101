package dev.tickscope.simulation.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.observe.MatchRecorder;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the reader lets through must play to its end. */
class ExtremeTuningTest {
    private static final String A_BIT_OF_EVERYTHING = Script.atTheSandbags(200)
            .level("items: [{name: ammo, at: [0, -600, 0]}]")
            .level("props: [{name: car, kind: pushable, min: [50, 550, 0], max: [150, 650, 90]},"
                    + " {name: barrel, kind: loose, min: [560, -15, 0], max: [610, 35, 80]}]")
            .with("clients: {client1: {latencyMs: 30, loss: 0.1, outages: [{from: 100, to: 120}]}}")
            .pawn(
                    "name: rook, client: client1",
                    Script.TAKE_COVER,
                    "{tick: 50, press: action}",
                    "{tick: 150, doubleTap: left}")
            .pawn(
                    "name: bishop, feet: [200, 166, 0]",
                    Script.TAKE_COVER,
                    "{tick: 35, press: aim}",
                    "{tick: 60, release: aim, move: [0.7, 0.7], press: action}",
                    "{tick: 150, press: teleport}")
            .pawn("name: mover, feet: [0, 600, 0], client: client1", "{tick: 0, press: use}")
            .pawn("name: drone, feet: [0, -600, 0], spawnMove: EmergeBurst", "{tick: 50, press: use}")
            .yaml();

    static Stream<String> extremes() {
        return Stream.concat(
                Stream.of("tickRate=1", "tickRate=1000"),
                SettingCatalog.ALL.stream()
                        .flatMap(setting -> Stream.of(setting.unit().min, setting.unit().max)
                                .map(value -> setting.key() + "=" + Numbers.text(value))));
    }

    @ParameterizedTest
    @MethodSource("extremes")
    void isRefusedOrRecordsOnlyNumbers(String override) {
        Scenario scenario;
        try {
            scenario = Played.read(A_BIT_OF_EVERYTHING, override);
        } catch (InvalidInputException refusal) {
            assertThat(refusal).hasMessageContaining("a capsule's radius");
            return;
        }
        int[] badValues = {0};
        // It sees each value without building records, which would be most of the test's time.
        InvocationHandler countBadValues = (self, method, values) -> {
            for (Object value : values == null ? new Object[0] : values) {
                badValues[0] += value instanceof Number number && !Double.isFinite(number.doubleValue()) ? 1 : 0;
            }
            return self;
        };
        var writer = (RecordWriter) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {RecordWriter.class}, countBadValues);
        Match match = new Match(scenario, new MatchRecorder(writer));

        for (int tick = 0; tick < scenario.ticks(); tick++) {
            match.step();
        }

        assertThat(badValues[0]).isZero();
    }
}
