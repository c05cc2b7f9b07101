package dev.tickscope.server.http;

import dev.tickscope.recording.MissingTicks;
import dev.tickscope.recording.chunk.DamagedChunkException;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;

/** Answers every read of a session from what is left of it, and names the ticks that lack records. */
@Component
public final class DamagedReads implements WebMvcRegistrations {
    private static final String HEADER = "Tickscope-Missing-Ticks";

    private final SessionStore sessions;
    private final ChunkStore chunks;

    DamagedReads(SessionStore sessions, ChunkStore chunks) {
        this.sessions = sessions;
        this.chunks = chunks;
    }

    @Override
    public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
        return new RequestMappingHandlerAdapter() {
            @Override
            protected @Nullable ModelAndView invokeHandlerMethod(
                    HttpServletRequest request, HttpServletResponse response, HandlerMethod route) throws Exception {
                List<String> ids = sessionsIn(request);
                try {
                    name(missing(ids), response);
                    return super.invokeHandlerMethod(request, response, route);
                } catch (DamagedChunkException e) {
                    ids.forEach(chunks::findDamage);
                    // The body of any other request has been used up.
                    if (!request.getMethod().equals("GET") || response.isCommitted()) {
                        throw refusal(ids, e);
                    }
                    name(missing(ids), response);
                    return super.invokeHandlerMethod(request, response, route);
                }
            }
        };
    }

    private static List<String> sessionsIn(HttpServletRequest request) {
        String pattern = String.valueOf(request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE));
        return pattern.startsWith("/api/v1/sessions/{id}/")
                        && request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE)
                                instanceof Map<?, ?> path
                ? Stream.of("id", "other")
                        .filter(path::containsKey)
                        .map(key -> String.valueOf(path.get(key)))
                        .toList()
                : List.of();
    }

    public static void name(List<MissingTicks> missing, HttpServletResponse response) {
        if (!missing.isEmpty()) {
            response.setHeader(HEADER, MissingTicks.describe(missing));
        }
    }

    private RuntimeException refusal(List<String> ids, DamagedChunkException cause) {
        List<MissingTicks> missing = missing(ids);
        return missing.isEmpty()
                ? cause
                : new ResponseStatusException(
                        HttpStatus.CONFLICT, "the session is damaged at ticks " + MissingTicks.describe(missing));
    }

    private List<MissingTicks> missing(List<String> ids) {
        return ids.stream()
                .flatMap(id -> sessions.find(id).stream())
                .map(Session::missingTicks)
                .reduce(List.of(), MissingTicks::joined);
    }
}
