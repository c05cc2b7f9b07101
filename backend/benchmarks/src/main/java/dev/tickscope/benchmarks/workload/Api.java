package dev.tickscope.benchmarks.workload;

import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A client of one service. Paths are below {@code /api/v1}, and any answer but a success is thrown. */
public final class Api {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI url;

    Api(URI url) {
        this.url = url;
    }

    public URI url() {
        return url;
    }

    public JsonNode get(String path) throws IOException, InterruptedException {
        return send("GET", path, BodyPublishers.noBody());
    }

    public JsonNode send(String method, String path, byte[] body) throws IOException, InterruptedException {
        return send(method, path, BodyPublishers.ofByteArray(body));
    }

    public void delete(String path) throws IOException, InterruptedException {
        send("DELETE", path, BodyPublishers.noBody());
    }

    /** Reads the whole answer without parsing it, and gives its size. */
    public long download(String path, OutputStream out) throws IOException, InterruptedException {
        try (InputStream in = open("GET", path, BodyPublishers.noBody())) {
            return in.transferTo(out);
        }
    }

    public void export(Stored session, Path tickrec) throws IOException, InterruptedException {
        try (OutputStream out = Files.newOutputStream(tickrec)) {
            download(session.path() + "/export?format=tickrec", out);
        }
    }

    public Stored importFrom(Path tickrec) throws IOException, InterruptedException {
        long began = System.nanoTime();
        JsonNode session = send("POST", "/imports?format=tickrec", BodyPublishers.ofFile(tickrec));
        return Stored.of(session, Timing.since(began));
    }

    /** Every page of a search of states. */
    public List<JsonNode> searchStates(Stored session, String where) throws IOException, InterruptedException {
        String search = session.path() + "/matches?type=state&limit=10000&where="
                + URLEncoder.encode(where, StandardCharsets.UTF_8);
        List<JsonNode> matches = new ArrayList<>();
        for (long from = 0; from < session.ticks(); ) {
            JsonNode page = get(search + "&from=" + from);
            page.required("items").forEach(matches::add);
            from = page.required("searchedTo").asLong() + 1;
        }
        return matches;
    }

    public WebSocket connect(String path, WebSocket.Listener listener) {
        return http.newWebSocketBuilder()
                .buildAsync(URI.create("ws://" + url.getAuthority() + "/ws/v1" + path), listener)
                .join();
    }

    private JsonNode send(String method, String path, BodyPublisher body) throws IOException, InterruptedException {
        try (InputStream in = open(method, path, body)) {
            return RecordJson.MAPPER.readTree(in);
        }
    }

    private InputStream open(String method, String path, BodyPublisher body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(url.resolve("/api/v1" + path))
                .method(method, body)
                .build();
        HttpResponse<InputStream> response = http.send(request, BodyHandlers.ofInputStream());
        if (response.statusCode() / 100 != 2) {
            try (InputStream problem = response.body()) {
                throw new IOException(
                        method + " " + path + ": " + new String(problem.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return response.body();
    }
}
