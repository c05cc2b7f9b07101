package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that names a running service, and requests to it. */
final class RunningService {
    private static final int MAX_PROBLEM_BYTES = 1 << 16;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "The service. Its token, if any, is read from TICKSCOPE_TOKEN. Default: ${DEFAULT-VALUE}")
    URI url = URI.create("http://127.0.0.1:8080");

    /**
     * Gives the body of a successful answer.
     *
     * @throws InvalidInputException with the service's own words for any other
     */
    InputStream send(String method, String route, HttpRequest.BodyPublisher body) throws InterruptedException {
        HttpRequest request = request(route).method(method, body).build();
        try {
            HttpResponse<InputStream> response = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .connectTimeout(Duration.ofSeconds(10))
                    .build()
                    .send(request, HttpResponse.BodyHandlers.ofInputStream());
            if (response.statusCode() != HttpURLConnection.HTTP_OK) {
                throw new InvalidInputException(url + " answered " + response.statusCode() + detail(response));
            }
            return response.body();
        } catch (ConnectException e) {
            throw new InvalidInputException("no service answers at " + url + "; start it, or name it with --url", e);
        } catch (IOException e) {
            throw broken(e);
        }
    }

    InvalidInputException broken(IOException cause) {
        return new InvalidInputException("the connection to " + url + " broke: " + cause.getMessage(), cause);
    }

    private HttpRequest.Builder request(String route) {
        if (url.getHost() == null || !List.of("http", "https").contains(String.valueOf(url.getScheme()))) {
            throw new InvalidInputException("--url is '" + url + "'; it must be like http://host:8080");
        }
        var request = HttpRequest.newBuilder(URI.create(url.toString().replaceFirst("/$", "") + "/api/v1" + route));
        String token = System.getenv().getOrDefault("TICKSCOPE_TOKEN", "").strip();
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    private static String detail(HttpResponse<InputStream> response) throws IOException {
        try (InputStream body = response.body()) {
            return response.headers().firstValue("Content-Type").orElse("").contains("problem+json")
                    ? ": "
                            + RecordJson.MAPPER
                                    .readTree(body.readNBytes(MAX_PROBLEM_BYTES))
                                    .path("detail")
                                    .asString("")
                    : "";
        }
    }
}
