package dev.tickscope.server.http;

import dev.tickscope.recording.InvalidInputException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses query parameters that a route would ignore, because a mistyped filter would silently match everything. */
public final class Parameters implements HandlerInterceptor {
    Parameters() {}

    public static int limit(int limit, int most) {
        if (limit < 1 || limit > most) {
            throw new InvalidInputException("limit is " + limit + "; it must be from 1 to " + most);
        }
        return limit;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route) {
            List<Parameter> known = Arrays.stream(route.getMethod().getParameters())
                    .flatMap(Parameters::inQuery)
                    .toList();
            request.getParameterMap().forEach((name, values) -> check(name, values.length, known));
        }
        return true;
    }

    /** Itself, the components of a record that stands for several, or none. */
    private static Stream<Parameter> inQuery(Parameter parameter) {
        if (parameter.isAnnotationPresent(ParameterObject.class)) {
            return Arrays.stream(
                    parameter.getType().getDeclaredConstructors()[0].getParameters());
        }
        return parameter.isAnnotationPresent(RequestParam.class) ? Stream.of(parameter) : Stream.empty();
    }

    private static void check(String name, int count, List<Parameter> known) {
        Parameter parameter = known.stream()
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("unknown query parameter '" + name + "'; this route has "
                        + (known.isEmpty()
                                ? "none"
                                : known.stream().map(Parameter::getName).toList())));
        if (count > 1 && parameter.getType() != List.class) {
            throw new InvalidInputException(
                    "query parameter '" + name + "' is given " + count + " times; give it once");
        }
    }
}
