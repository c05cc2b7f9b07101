package dev.tickscope.simulation.world;

import dev.tickscope.simulation.collision.Level;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.pawn.Item;
import java.util.List;

/** What every peer loads for itself before a match. */
public record Stage(Level level, CoverMap cover, List<PropSpec> props, List<Item> items) {
    public Stage withCover(CoverMap other) {
        return new Stage(level, other, props, items);
    }
}
