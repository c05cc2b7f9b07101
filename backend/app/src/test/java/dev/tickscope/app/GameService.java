package dev.tickscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.server.TickscopeServer;
import dev.tickscope.server.examples.Examples;
import dev.tickscope.simulation.CoverShooter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The real game behind the real service, and a client for it. */
final class GameService implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static GameService shared;

    private final TickscopeServer server;

    GameService(Path data) {
        server = TickscopeServer.start(0, data, new CoverShooter(), new Examples(List.of(), name -> Optional.empty()));
    }

    /** One for all the tests that need no other settings, because a start takes seconds. */
    static synchronized GameService shared() {
        if (shared == null) {
            try {
                shared = new GameService(Files.createTempDirectory(Files.createDirectories(Path.of("target")), "data"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    URI url() {
        return server.url();
    }

    GameClient join(String id) {
        return new GameClient(HTTP, URI.create(server.url().toString().replace("http", "ws") + "/ws/v1/games/" + id));
    }

    JsonNode session(String id) {
        return get("/sessions/" + id);
    }

    JsonNode get(String route) {
        return json(send("GET", route, ""));
    }

    JsonNode post(String route, String body) {
        return json(send("POST", route, body));
    }

    JsonNode upload(String method, String route, Path file) throws IOException {
        return json(exchange(method, route, Files.readAllBytes(file), HttpResponse.BodyHandlers.ofString()));
    }

    Path download(String route, Path file) {
        return exchange("GET", route, new byte[0], HttpResponse.BodyHandlers.ofFile(file))
                .body();
    }

    HttpResponse<String> send(String method, String route, String body) {
        return exchange(method, route, body.getBytes(UTF_8), HttpResponse.BodyHandlers.ofString());
    }

    private <T> HttpResponse<T> exchange(String method, String route, byte[] body, HttpResponse.BodyHandler<T> reply) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url() + "/api/v1" + route))
                .version(HttpClient.Version.HTTP_1_1)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        return HTTP.sendAsync(request, reply).join();
    }

    private static JsonNode json(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
        return RecordJson.MAPPER.readTree(response.body());
    }

    @Override
    public void close() {
        server.close();
    }
}
