package dev.tickscope.server.http;

import dev.tickscope.recording.Heap;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Names the heap's limit when a request does not fit. It comes first, so that it sees causes that others wrapped. */
@RestControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
final class MemoryProblems {
    @ExceptionHandler
    ProblemDetail refused(Heap.FullException e) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.SERVICE_UNAVAILABLE, e.getMessage());
    }

    @ExceptionHandler
    ProblemDetail unforeseen(OutOfMemoryError e) {
        LoggerFactory.getLogger(MemoryProblems.class).error("A request ran out of memory", e);
        return refused(new Heap.FullException(e));
    }
}
