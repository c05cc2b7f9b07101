package dev.tickscope.server.sweeps;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickscope.recording.sweep.Cell;
import dev.tickscope.recording.sweep.Grid;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sweep as the API describes it.
 *
 * @param session whose scenario it runs
 * @param done how many of its {@code runs} have ended
 * @param cells those that are finished, row by row; a list of sweeps leaves them out
 */
record Sweep(
        String id,
        String session,
        Instant createdAt,
        Stage status,
        @Nullable String failure,
        Grid grid,
        int runs,
        int done,
        List<Cell> cells) {
    enum Stage {
        @JsonProperty("running")
        RUNNING,
        @JsonProperty("complete")
        COMPLETE,
        @JsonProperty("failed")
        FAILED
    }

    static Sweep complete(String id, String session, Instant createdAt, Grid grid, List<Cell> cells) {
        return new Sweep(id, session, createdAt, Stage.COMPLETE, null, grid, grid.runs(), grid.runs(), cells);
    }

    Sweep running(int doneNow, List<Cell> cellsNow) {
        return new Sweep(id, session, createdAt, Stage.RUNNING, null, grid, runs, doneNow, cellsNow);
    }

    Sweep failed(String why) {
        return new Sweep(id, session, createdAt, Stage.FAILED, why, grid, runs, 0, List.of());
    }
}
