package dev.tickscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Requests at each limit and just past it. The costly ones need a service of their own: see docs/security.md. */
class LimitsTest {
    private static final String OWN_SERVICE = "limits.url";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String FINE = "";
    private static final String VALIDATE = "POST /scenarios/validate";
    private static final String RUN = "POST /sessions?wait=true";

    static Stream<Limit> limits() {
        return Stream.concat(
                Limit.CHEAP.stream(), System.getProperty(OWN_SERVICE) == null ? Stream.of() : Limit.COSTLY.stream());
    }

    @ParameterizedTest
    @MethodSource("limits")
    void theMostIsTakenAndOneMoreIsRefusedByName(Limit limit) {
        assertThat(send(limit.route(), limit.body().apply(limit.most())).join()).isEqualTo(FINE);
        assertThat(send(limit.route(), limit.body().apply(limit.most() + 1)).join())
                .contains(limit.words());
    }

    @Test
    void aSmallTextThatWouldGrowWithoutEndIsRefusedByName() {
        String aliases = "a0: &a0 [1, 1]\n"
                + Limit.each(60, i -> "a" + (i + 1) + ": &a" + (i + 1) + " [*a" + i + ", *a" + i + "]\n");
        String header = "{\"type\":\"session\",\"a\":%s}";
        String manyObjects = "[" + "{},".repeat(500_000) + "{}]";

        assertThat(refusal(VALIDATE, aliases)).contains("limit of 2000000 values");
        assertThat(refusal(VALIDATE, Limit.nested(100_000))).contains("limit of 32");
        assertThat(refusal("POST /imports?format=jsonl", header.formatted(Limit.nested(100_000))))
                .endsWith("depth is over the limit of 500");
        assertThat(refusal("POST /imports?format=jsonl", header.formatted(manyObjects)))
                .endsWith("over the limit of 1000000");
    }

    @Test
    @EnabledIfSystemProperty(named = OWN_SERVICE, matches = ".+")
    void theLargestLevelRunsAndSeveralAtOnceAreRunOrRefused() {
        String scenario = "ticks: 2\npawns: [{name: a, feet: [99, 99, 0]}]\nlevel: {meshes: [%s]}";
        assertThat(refusal("PUT /assets/most.obj", Limit.terrain(1_000_000))).isEqualTo(FINE);
        assertThat(refusal("PUT /assets/more.obj", Limit.terrain(1_000_001))).isEqualTo(FINE);
        assertThat(refusal("PUT /assets/one.obj", Limit.terrain(1))).isEqualTo(FINE);
        String largest = scenario.formatted("{file: most.obj}");

        assertThat(refusal(RUN, scenario.formatted("{file: more.obj}"))).contains("1,000,000");
        assertThat(refusal(RUN, scenario.formatted("{file: most.obj}, {file: one.obj}")))
                .contains("1,000,000 together");
        assertEachIsTakenOrToldOfMemory(RUN, largest.getBytes(UTF_8));
        assertThat(refusal(RUN, largest)).isEqualTo(FINE);
    }

    @Test
    @EnabledIfSystemProperty(named = OWN_SERVICE, matches = ".+")
    void severalOfTheLargestAssetsAtOnceAreTakenOrRefused() {
        assertEachIsTakenOrToldOfMemory("PUT /assets/largest", new byte[128 << 20]);
        assertThat(refusal("GET /sessions", "")).isEqualTo(FINE);
    }

    private static void assertEachIsTakenOrToldOfMemory(String route, byte[] body) {
        List<CompletableFuture<String>> answers =
                IntStream.range(0, 4).mapToObj(i -> send(route, body)).toList();
        assertThat(answers)
                .map(CompletableFuture::join)
                .allSatisfy(answer -> assertThat(answer).matches("|.*limit of \\d+ MiB of memory.*"));
    }

    private static String refusal(String route, String body) {
        return send(route, body.getBytes(UTF_8)).join();
    }

    /** Gives why it was refused. */
    private static CompletableFuture<String> send(String route, byte[] body) {
        String url = System.getProperty(OWN_SERVICE);
        String[] parts = route.split(" ", -1);
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create((url == null ? GameService.shared().url() : url) + "/api/v1" + parts[1]))
                .method(parts[0], HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .thenApply(answer -> RecordJson.MAPPER
                        .readTree(answer.body())
                        .at(answer.statusCode() < 400 ? "/error/message" : "/detail")
                        .asString(answer.statusCode() < 400 ? FINE : answer.body()));
    }
}
