package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.recorder.Recorder;
import dev.tickscope.recording.recorder.Sent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LiveRecorderTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Service service = Service.shared();
    private final List<String> problems = new CopyOnWriteArrayList<>();

    @Test
    void everyRecordArrivesOnceOverANetworkThatKeepsBreaking() throws IOException {
        try (var network = new FlakyNetwork(service, 100_000)) {
            Recorder recorder = Recorder.named("flaky")
                    .token("open-sesame")
                    .onProblem(problems::add)
                    .live(network.url());
            Sent span = recorder.span("e", "life", "alive").open();
            for (int tick = 0; tick < 2000; tick++) {
                recorder.tick(tick);
                recorder.state("e", tick, 0, 0).send();
            }
            span.end();
            recorder.close(PATIENCE);

            String route = "/sessions/" + recorder.session();
            assertThat(service.get(route).text()).contains("\"complete\"", "\"recordCount\":2001");
            assertThat(service.get(route + "/records?type=state&limit=10000").items())
                    .map(state -> state.get("tick").asInt())
                    .isEqualTo(IntStream.range(0, 2000).boxed().toList());
            assertThat(service.get(route + "/ticks/1000").text())
                    .contains("\"endTick\":1999", "LiveRecorderTest.java:");
            assertThat(recorder.dropped()).isZero();
            assertThat(network.handshakes)
                    .hasSizeGreaterThan(2)
                    .allMatch(text -> text.contains("Authorization: Bearer open-sesame"));
        }
    }

    @Test
    void aRefusalIsReportedAndEndsTheRecording() {
        Recorder recorder = Recorder.named("x")
                .session("not an id")
                .onProblem(problems::add)
                .live(service.url().toString());
        recorder.event("e", "lost").send();
        recorder.close(PATIENCE);

        assertThat(String.join("\n", problems)).contains("letters, digits", "Recording has stopped");
        assertThat(recorder.dropped()).isEqualTo(1);
    }
}
