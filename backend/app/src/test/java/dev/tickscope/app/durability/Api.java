package dev.tickscope.app.durability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** A client of a service on this machine. */
public record Api(URI url) {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    CompletableFuture<HttpResponse<byte[]>> begin(String method, String route, byte[] body) {
        return HTTP.sendAsync(
                HttpRequest.newBuilder(url.resolve("/api/v1" + route))
                        .timeout(PATIENCE)
                        .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    byte[] send(String method, String route, byte[] body) {
        HttpResponse<byte[]> response = begin(method, route, body).join();
        assertThat(response.statusCode())
                .as(() -> route + ": " + new String(response.body(), UTF_8))
                .isBetween(200, 299);
        return response.body();
    }

    byte[] bytes(String route) {
        return send("GET", route, new byte[0]);
    }

    JsonNode get(String route) {
        return RecordJson.MAPPER.readTree(bytes(route));
    }

    boolean has(String route) {
        return begin("GET", route, new byte[0]).join().statusCode() != 404;
    }

    /** Gives the route of the session that the request made. */
    String create(String route, String body) {
        return routeOf(RecordJson.MAPPER.readTree(send("POST", route, body.getBytes(UTF_8))));
    }

    static String routeOf(JsonNode session) {
        return "/sessions/" + session.get("id").asString();
    }

    /** The session's records, each as a line of JSON. */
    List<String> records(String session) {
        return new String(bytes(session + "/export?format=jsonl"), UTF_8)
                .lines()
                .skip(1)
                .toList();
    }

    WebSocket connect(String route, WebSocket.Listener listener) {
        return HTTP.newWebSocketBuilder()
                .buildAsync(URI.create("ws://" + url.getAuthority() + "/ws/v1" + route), listener)
                .join();
    }
}
