package dev.tickscope.server.access;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseCookie;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Signs a browser in and out. */
@RestController
@RequestMapping(Routes.ACCESS)
@Tag(name = "Access")
final class AccessController {
    /** Browsers keep no cookie for much longer. */
    private static final Duration STAY = Duration.ofDays(365);

    private final Tokens tokens;

    record Access(boolean needsToken, Role role) {}

    AccessController(AccessSettings settings) {
        tokens = settings.tokens();
    }

    @GetMapping
    @Operation(summary = "Get whether the service needs a token, and what the caller may do")
    Access getAccess(HttpServletRequest request) {
        return new Access(tokens.areSet(), tokens.roleOf(request));
    }

    @PostMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Sign a browser in: the bearer token is answered with a cookie that stands for it")
    void signIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Token token = tokens.inHeader(request).orElse(null);
        if (token != null) {
            signOut(request, response);
            setCookie(request, response, token, token.pass(Instant.now().plus(STAY)), STAY);
        } else if (tokens.areSet()) {
            SecuritySetup.askForToken(request, response);
        }
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Sign a browser out")
    void signOut(HttpServletRequest request, HttpServletResponse response) {
        tokens.inCookies(request).forEach(token -> setCookie(request, response, token, "", Duration.ZERO));
    }

    private static void setCookie(
            HttpServletRequest request, HttpServletResponse response, Token token, String value, Duration age) {
        ResponseCookie cookie = ResponseCookie.from(token.cookieName(), value)
                .path("/")
                .maxAge(age)
                .httpOnly(true)
                .sameSite("Strict")
                // Behind a proxy, only the browser knows that it speaks TLS.
                .secure(StringUtils.startsWithIgnoreCase(request.getHeader(HttpHeaders.ORIGIN), "https:"))
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    }
}
