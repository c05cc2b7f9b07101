package dev.tickscope.server.runs;

import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Sessions")
final class ProgressController {
    private final PlanStore plans;
    private final SessionStore sessions;
    private final Cancellations cancellations;

    record ProgressList(List<Progress> items) {}

    /** @param secondsLeft at its pace so far; null until it has one */
    record Progress(
            String id, long ticksDone, int ticks, @Nullable Long secondsLeft) {}

    ProgressController(PlanStore plans, SessionStore sessions, Cancellations cancellations) {
        this.plans = plans;
        this.sessions = sessions;
        this.cancellations = cancellations;
    }

    @GetMapping("/runs")
    @Operation(summary = "List the scenarios that are running, and how far each has come")
    ProgressList listRuns() {
        return new ProgressList(
                plans.underWay().stream().flatMap(this::progress).toList());
    }

    private Stream<Progress> progress(Plan plan) {
        Long lastTick;
        try {
            lastTick = sessions.get(plan.id()).lastTick();
        } catch (NotFoundException deletedMeanwhile) {
            return Stream.empty();
        }
        long done = lastTick == null ? 0 : lastTick + 1;
        Long secondsLeft = done <= plan.firstTick()
                ? null
                : Duration.between(plan.began(), Instant.now())
                        .multipliedBy(plan.ticks() - done)
                        .dividedBy(done - plan.firstTick())
                        .toSeconds();
        return Stream.of(new Progress(plan.id(), done, plan.ticks(), secondsLeft));
    }

    @PostMapping("/sessions/{id}/cancel")
    @Operation(summary = "Stop a run, and keep what it has recorded")
    Session cancelRun(@PathVariable String id) throws InterruptedException {
        if (sessions.get(id).status() != Session.Status.LIVE) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, "session '" + id + "' has already ended");
        }
        cancellations.cancel(id);
        return sessions.get(id);
    }
}
