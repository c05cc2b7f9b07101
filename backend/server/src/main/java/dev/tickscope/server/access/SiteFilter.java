package dev.tickscope.server.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.filter.OncePerRequestFilter;

/** Refuses what another site makes a browser send, WebSocket handshakes included, with or without a token. */
final class SiteFilter extends OncePerRequestFilter {
    /** The second is what a browser says of an address that its user typed. */
    private static final Set<String> OWN_FETCHES = Set.of("same-origin", "none");

    private final Sites sites;

    SiteFilter(Sites sites) {
        this.sites = sites;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String refusal = refusal(request);
        if (refusal == null) {
            chain.doFilter(request, response);
        } else {
            response.sendError(HttpServletResponse.SC_FORBIDDEN, refusal);
        }
    }

    /** Forwarded headers are ignored, because a page whose name was pointed here can send any. */
    private @Nullable String refusal(HttpServletRequest request) {
        // Only HTTP/1.0 may leave it out, and no browser speaks that.
        String host = Objects.requireNonNullElse(request.getHeader(HttpHeaders.HOST), "localhost");
        if (!sites.answersTo(host)) {
            return "this service does not answer to the name '" + host + "'; add it to TICKSCOPE_HOSTS";
        }
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        if (origin != null && !sites.isOwnPage(origin, host)) {
            return "a page from '" + origin + "' may not use this service; if that is its own address, behind a proxy,"
                    + " add it to TICKSCOPE_HOSTS";
        }
        // An image, a script or a frame is fetched without an Origin.
        String fetch = request.getHeader("Sec-Fetch-Site");
        if (fetch != null && !OWN_FETCHES.contains(fetch) && !followsLink(request)) {
            return "another site may link to this service, and do nothing else with it";
        }
        return null;
    }

    private static boolean followsLink(HttpServletRequest request) {
        return request.getMethod().equals("GET") && "document".equals(request.getHeader("Sec-Fetch-Dest"));
    }
}
