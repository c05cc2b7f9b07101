package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.recorder.Recorder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tokens, and other sites. Java's client would not send a Host of our choosing, so this speaks HTTP itself. */
class AccessTest {
    private static final String FULL_TOKEN = "the-full-token-of-this-test";
    private static final String READ_TOKEN = "the-reading-token-of-this-test";
    private static final String FULL = "Authorization: Bearer " + FULL_TOKEN;
    private static final String READ = "Authorization: bearer " + READ_TOKEN;
    private static final String SOCKET = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    private static final List<String> SOCKETS =
            List.of("GET /ws/v1/sessions/1", "GET /ws/v1/ingest", "GET /ws/v1/games/1");
    private static final List<String> QUESTIONS = List.of(
            "POST /api/v1/scenarios/validate",
            "POST /api/v1/sessions/1/test",
            "POST /api/v1/sessions/1/ticks/1/checks");

    private static Service guarded;

    @BeforeAll
    static void start(@TempDir Path folder) {
        guarded = new Service(
                folder,
                Service.NO_EXAMPLES,
                Map.of(
                        "tickscope.token", FULL_TOKEN,
                        "tickscope.read-token", READ_TOKEN,
                        "tickscope.hosts", "https://ticks.example"));
    }

    @AfterAll
    static void stop() {
        guarded.close();
    }

    @Test
    void everyRouteNeedsATokenAndOnlyThoseThatReadTakeTheReadersOne() throws IOException {
        List<String> routes = new ArrayList<>();
        guarded.get("/openapi.json")
                .json()
                .get("paths")
                .forEachEntry((path, methods) -> methods.propertyNames()
                        .forEach(method ->
                                routes.add(method.toUpperCase(Locale.ROOT) + " " + path.replaceAll("\\{.*?}", "1"))));
        routes.removeIf(route -> route.endsWith("/access"));
        assertThat(routes).hasSizeGreaterThan(40).containsAll(QUESTIONS);

        for (String route : routes) {
            assertThat(status(guarded, route)).as(route).isEqualTo(401);
            boolean reads = route.startsWith("GET") || QUESTIONS.contains(route);
            assertThat(status(guarded, route, READ)).as(route).isIn(reads ? List.of(200, 400, 404) : List.of(403));
        }
    }

    @Test
    void aReaderMayWatchButNeitherStreamNorPlay() throws IOException {
        assertThat(handshakes(guarded)).containsOnly(401);
        assertThat(handshakes(guarded, FULL + "x")).containsOnly(401);
        assertThat(handshakes(guarded, READ)).containsExactly(101, 403, 403);
        assertThat(handshakes(guarded, FULL)).containsOnly(101);
    }

    @Test
    void aRefusalSaysWhatIsMissing() throws IOException {
        guarded.get("/sessions").isProblem(401, "Authorization: Bearer");
        guarded.get("/sessions?access_token=" + FULL_TOKEN).isProblem(401, "needs its token");
        guarded.send(guarded.request("/api/v1/sessions").header("Authorization", "Bearer guess"))
                .isProblem(401, "the token is wrong");
        guarded.send(guarded.request("/api/v1/sessions")
                        .header("Authorization", "Bearer " + READ_TOKEN)
                        .POST(BodyPublishers.ofString("{\"ticks\":1}")))
                .isProblem(403, "read-only");
        assertThat(head(guarded, "GET /actuator/prometheus")).contains(" 401", "WWW-Authenticate: Bearer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/actuator/health", "/api/v1/access", "/api/swagger-ui/index.html"})
    void whatHoldsNoRecordingIsOpen(String path) throws IOException {
        assertThat(status(guarded, "GET " + path)).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/viewer/../api/v1/sessions",
                "/viewer/%2e%2e/api/v1/sessions",
                "/viewer/..;/api/v1/sessions",
                "/viewer/..%2Fapi%2Fv1%2Fsessions",
                "/api/v1/access/../sessions",
                "//api/v1/sessions",
                "/api/v1/%73essions",
                "/api/v1/sessions;/actuator/health"
            })
    void noSpellingOfAPathGetsPastTheToken(String path) throws IOException {
        assertThat(status(guarded, "GET " + path)).isIn(400, 401);
    }

    @Test
    void aCookieStandsForItsTokenUntilTheBrowserSignsOut() throws IOException {
        String signedIn = head(guarded, "POST /api/v1/access", READ);
        String cookie = "Cookie: other=é’; " + signedIn.replaceFirst("(?s).*Set-Cookie: (.*?);.*", "$1");

        assertThat(signedIn).contains("HttpOnly", "SameSite=Strict").doesNotContain(READ_TOKEN, "Secure");
        assertThat(status(guarded, "GET /api/v1/sessions", cookie)).isEqualTo(200);
        assertThat(status(guarded, "GET /api/v1/sessions", cookie, "Authorization: Basic YTpi"))
                .isEqualTo(200);
        assertThat(status(guarded, "GET /api/v1/sessions", cookie, FULL + "x")).isEqualTo(401);
        assertThat(handshakes(guarded, cookie)).containsExactly(101, 403, 403);
        assertThat(head(guarded, "POST /api/v1/access", cookie))
                .contains(" 401")
                .doesNotContain("Set-Cookie");
        assertThat(head(guarded, "DELETE /api/v1/access", cookie)).contains("Max-Age=0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Host: other.example\r\nOrigin: http://other.example\r\nX-Forwarded-Host: localhost",
                "Origin: http://other.example",
                "Origin: http://127.0.0.1:1",
                "Origin: null",
                "Sec-Fetch-Site: same-site\r\nSec-Fetch-Dest: iframe",
                "Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: script"
            })
    void anotherSiteIsRefusedWithOrWithoutAToken(String sign) throws IOException {
        for (Service service : List.of(guarded, Service.shared())) {
            for (String method : List.of("GET", "POST", "OPTIONS")) {
                assertThat(head(service, method + " /api/v1/sessions", sign, FULL))
                        .contains(" 403")
                        .doesNotContain("Access-Control");
            }
            assertThat(handshakes(service, sign, FULL)).containsOnly(403);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Host: ticks.example", "Host: 127.0.0.1:8080"})
    void itWorksBehindAProxyThatEndsTlsAndKeepsOrReplacesTheHost(String host) throws IOException {
        String origin = "Origin: https://ticks.example";

        assertThat(head(guarded, "POST /api/v1/access", host, origin, FULL)).contains("; Secure");
        assertThat(handshakes(guarded, host, origin, FULL)).containsOnly(101);
        assertThat(head(guarded, "GET /api/docs", host)).contains("Location: /api/swagger-ui/");
    }

    @Test
    void aRecorderNeedsTheFullTokenAndSaysSo() {
        assertThat(record(FULL_TOKEN)).isEmpty();
        assertThat(record("guess")).contains("wants a valid token").doesNotContain("guess");
        assertThat(record(READ_TOKEN)).contains("read-only");
    }

    /** Gives the recorder's complaints. */
    private static String record(String token) {
        List<String> problems = new CopyOnWriteArrayList<>();
        Recorder recorder = Recorder.named("guarded")
                .token(token)
                .onProblem(problems::add)
                .live(guarded.url().toString());
        recorder.event("e", "sent").send();
        recorder.close(Duration.ofMinutes(1));
        assertThat(recorder.dropped()).isEqualTo(problems.isEmpty() ? 0 : 1);
        return String.join("\n", problems);
    }

    private static List<Integer> handshakes(Service service, String... headers) throws IOException {
        List<Integer> statuses = new ArrayList<>();
        for (String route : SOCKETS) {
            statuses.add(status(
                    service,
                    route,
                    Stream.concat(Stream.of(headers), Stream.of(SOCKET)).toArray(String[]::new)));
        }
        return statuses;
    }

    private static int status(Service service, String route, String... headers) throws IOException {
        return Integer.parseInt(head(service, route, headers).split(" ", -1)[1]);
    }

    /** The status line and the headers of the answer. */
    private static String head(Service service, String route, String... headers) throws IOException {
        String given = Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining());
        String host = given.startsWith("Host") ? "" : "Host: " + service.url().getAuthority() + "\r\n";
        try (var socket = new Socket(service.url().getHost(), service.url().getPort())) {
            socket.getOutputStream().write((route + " HTTP/1.1\r\n" + host + given + "\r\n").getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n"));
        }
    }
}
