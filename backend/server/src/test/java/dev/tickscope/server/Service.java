package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.server.examples.Examples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** A real server on a free port with real database files, and a client for it. */
final class Service implements AutoCloseable {
    static final Examples NO_EXAMPLES = new Examples(List.of(), name -> Optional.empty());
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static Service shared;

    private final TickscopeServer server;

    record Reply(int status, String contentType, String text) {
        JsonNode json() {
            assertThat(status).as(text).isBetween(200, 299);
            return RecordJson.MAPPER.readTree(text);
        }

        List<JsonNode> items() {
            return json().get("items").valueStream().toList();
        }

        void isProblem(int expected, String... detail) {
            assertThat(status).as(text).isEqualTo(expected);
            assertThat(contentType).startsWith("application/problem+json");
            JsonNode problem = RecordJson.MAPPER.readTree(text);
            assertThat(problem.get("status").asInt()).isEqualTo(expected);
            assertThat(problem.get("title").asString()).isNotBlank();
            assertThat(problem.get("detail").asString()).contains(detail).doesNotContain("Exception");
        }
    }

    Service(Path folder, Examples examples) {
        this(folder, examples, Map.of());
    }

    /** Its store is the folder's, unless the settings or {@link Postgres#IS_THE_STORE} say otherwise. */
    Service(Path folder, Examples examples, Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(settings);
        all.putIfAbsent("tickscope.database.url", Postgres.IS_THE_STORE ? Postgres.storeOf(folder) : "");
        server = TickscopeServer.start(0, folder, new FakeSimulator(), examples, all);
    }

    /** One for all the tests that need no restart, because a start takes seconds. */
    static synchronized Service shared() {
        if (shared == null) {
            try {
                shared = new Service(Files.createTempDirectory(Path.of("target"), "data"), NO_EXAMPLES);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** Puts the store in a state that no request can. */
    void sql(String statement) {
        server.component(JdbcClient.class).sql(statement).update();
    }

    <T> T component(Class<T> type) {
        return server.component(type);
    }

    URI url() {
        return server.url();
    }

    /** Runs a scenario to its end, and gives the session's route. */
    String record(String scenario) {
        return start("?wait=true", scenario);
    }

    String start(String query, String scenario) {
        return "/sessions/"
                + send("POST", "/sessions" + query, scenario).json().get("id").asString();
    }

    Reply get(String route) {
        return send("GET", route, "");
    }

    /** Calls the body a form, as curl does. */
    Reply send(String method, String route, String body) {
        return send(request("/api/v1" + route)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .method(method, HttpRequest.BodyPublishers.ofString(body)));
    }

    Reply post(String route, byte[] body) {
        return send(request("/api/v1" + route).POST(HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    String status(String session) {
        return get(session).json().get("status").asString();
    }

    /** All of a session's records, page after page. */
    List<JsonNode> records(String session) {
        List<JsonNode> all = new ArrayList<>();
        String cursor = "";
        do {
            JsonNode page = get(session + "/records?limit=10000" + cursor).json();
            page.get("items").forEach(all::add);
            cursor = page.hasNonNull("next") ? "&cursor=" + page.get("next").asString() : "";
        } while (!cursor.isEmpty());
        return all;
    }

    String health() {
        return RecordJson.MAPPER
                .readTree(send(request("/actuator/health")).text())
                .get("status")
                .asString();
    }

    /** @param sample a name with its labels, as Prometheus reads it */
    double metric(String sample) {
        return send(request("/actuator/prometheus"))
                .text()
                .lines()
                .filter(line -> line.startsWith(sample + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(sample.length())))
                .findFirst()
                .orElseThrow(() -> new AssertionError("there is no sample " + sample));
    }

    long number(String select) {
        return component(JdbcClient.class).sql(select).query(Long.class).single();
    }

    HttpResponse<byte[]> download(String route) {
        return HTTP.sendAsync(request("/api/v1" + route).build(), HttpResponse.BodyHandlers.ofByteArray())
                .join();
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url() + path));
    }

    Reply send(HttpRequest.Builder request) {
        HttpResponse<String> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Reply(
                response.statusCode(),
                response.headers().firstValue("Content-Type").orElse(""),
                response.body());
    }

    @Override
    public void close() {
        server.close();
    }
}
