package dev.tickscope.server.access;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.HEAD;
import static org.springframework.http.HttpMethod.POST;

import java.util.stream.Stream;
import org.springframework.http.HttpMethod;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/** Routes by what they do. One that is not named here needs the full token. */
final class Routes {
    static final String ACCESS = "/api/v1/access";

    static final RequestMatcher VIEWER =
            fetching("/", "/index.html", "/favicon.svg", "/viewer/*", "/editor", "/sessions/*", "/sweeps/*");
    static final RequestMatcher API_BROWSER = fetching("/api/docs", "/api/swagger-ui/*");

    /** They give away nothing that was recorded. */
    static final RequestMatcher OPEN = new OrRequestMatcher(
            VIEWER,
            API_BROWSER,
            fetching("/actuator/health", "/api/v1/openapi.json", "/api/v1/openapi.json/swagger-config"),
            PathPatternRequestMatcher.pathPattern(ACCESS));

    /** The sockets for ingest and play open with a GET too, and these POSTs only ask a question. */
    static final RequestMatcher READING = new OrRequestMatcher(
            fetching("/api/**", "/actuator/prometheus", "/ws/v1/sessions/*"),
            any(POST, "/api/v1/scenarios/validate", "/api/v1/sessions/*/test", "/api/v1/sessions/*/ticks/*/checks"));

    private Routes() {}

    private static RequestMatcher fetching(String... patterns) {
        return new OrRequestMatcher(any(GET, patterns), any(HEAD, patterns));
    }

    private static RequestMatcher any(HttpMethod method, String... patterns) {
        return new OrRequestMatcher(Stream.of(patterns)
                .<RequestMatcher>map(pattern -> PathPatternRequestMatcher.pathPattern(method, pattern))
                .toList());
    }
}
