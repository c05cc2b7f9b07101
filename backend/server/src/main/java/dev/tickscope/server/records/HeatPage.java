package dev.tickscope.server.records;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one stretch of the matching records happened. Adding up the pages gives the whole.
 *
 * @param unplaced how many had no position, and no entity with one
 * @param lastTick the tick of the last record that was counted
 */
record HeatPage(
        List<HeatCell> cells,
        int unplaced,
        @Nullable Long lastTick,
        @Nullable String next) {
    /**
     * A cube of the grid, and the first record in it.
     *
     * @param index its centre, divided by its side
     * @param height the mean of its records along the up axis
     */
    record HeatCell(
            List<Long> index,
            int count,
            double height,
            long tick,
            String peer,
            @Nullable String entity) {
        HeatCell plus(HeatCell later) {
            int total = count + later.count;
            double mean = (height * count + later.height * later.count) / total;
            return new HeatCell(index, total, mean, tick, peer, entity);
        }
    }
}
