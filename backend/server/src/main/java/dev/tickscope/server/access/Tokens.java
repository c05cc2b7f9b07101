package dev.tickscope.server.access;

import dev.tickscope.recording.InvalidInputException;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StringUtils;
import org.springframework.web.util.WebUtils;

/** The service's tokens, and which of them a request has. */
final class Tokens {
    private static final String BEARER = "Bearer ";
    private static final int GUESSABLE_BELOW = 16;

    private final List<Token> tokens = new ArrayList<>();

    /** An empty one is not set. */
    Tokens(String full, String read) {
        if (!read.isEmpty() && (full.isEmpty() || full.equals(read))) {
            throw new InvalidInputException("TICKSCOPE_READ_TOKEN needs a TICKSCOPE_TOKEN that differs from it");
        }
        add("TICKSCOPE_TOKEN", full, Role.FULL);
        add("TICKSCOPE_READ_TOKEN", read, Role.READ);
    }

    private void add(String variable, String secret, Role role) {
        if (secret.isEmpty()) {
            return;
        }
        tokens.add(new Token(variable, secret, role));
        if (secret.length() < GUESSABLE_BELOW) {
            LoggerFactory.getLogger(Tokens.class)
                    .warn("{} is short enough to guess; 'openssl rand -hex 24' makes a good one", variable);
        }
    }

    boolean areSet() {
        return !tokens.isEmpty();
    }

    /** A header outranks a cookie, so that a wrong token is never mistaken for a right one. */
    Role roleOf(HttpServletRequest request) {
        if (!areSet()) {
            return Role.FULL;
        }
        Optional<Token> token = bearer(request).isPresent()
                ? inHeader(request)
                : inCookies(request).stream().findFirst();
        return token.map(Token::role).orElse(Role.NONE);
    }

    Optional<Token> inHeader(HttpServletRequest request) {
        return bearer(request)
                .flatMap(guess ->
                        tokens.stream().filter(token -> token.is(guess)).findFirst());
    }

    List<Token> inCookies(HttpServletRequest request) {
        return tokens.stream()
                .filter(token -> {
                    Cookie cookie = WebUtils.getCookie(request, token.cookieName());
                    return cookie != null && token.accepts(cookie.getValue(), Instant.now());
                })
                .toList();
    }

    /** Another scheme is meant for a proxy in front of the service. */
    static Optional<String> bearer(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .filter(header -> StringUtils.startsWithIgnoreCase(header, BEARER))
                .map(header -> header.substring(BEARER.length()).strip());
    }
}
