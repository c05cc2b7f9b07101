package dev.tickscope.server.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Says what a response may do once a browser has it. */
final class ContentPolicy {
    private static final String BASE =
            "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final String PAGE = BASE + "; script-src 'self'; connect-src 'self'; font-src 'self'";
    private static final String VIEWER = PAGE + "; style-src 'self'; img-src 'self'; worker-src 'self'";
    /** Swagger UI has its icons in its style sheet, and a style element in its logo. */
    private static final String API_BROWSER = PAGE + "; style-src 'self' 'unsafe-inline'; img-src 'self' data:";
    /** Users' files and words: even opened in a tab of their own, they run nothing and belong to no origin. */
    private static final String DATA = BASE + "; sandbox allow-downloads";

    private ContentPolicy() {}

    static void write(HttpServletRequest request, HttpServletResponse response) {
        response.setHeader("Content-Security-Policy", of(request));
    }

    private static String of(HttpServletRequest request) {
        if (Routes.VIEWER.matches(request)) {
            return VIEWER;
        }
        return Routes.API_BROWSER.matches(request) ? API_BROWSER : DATA;
    }
}
