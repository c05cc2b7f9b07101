package dev.tickscope.simulation.blood;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fixed number of slots. A new decal takes one that has faded out, or else the oldest decal's. */
public final class DecalPool {
    /**
     * @param used how many slots show a decal, with this one
     * @param evicted the decal that still showed in the slot
     */
    public record Taken(
            int slot, int used, int size, @Nullable Slot evicted) {}

    /** Just enough of a decal to end its record, since every snapshot holds every peer's pool. */
    public record Slot(int index, String id, String entity, int tick, int endTick) {}

    /** The oldest first. */
    private final List<Slot> showing = new ArrayList<>();

    Taken take(Decal decal, int size) {
        showing.removeIf(slot -> slot.endTick < decal.tick());
        Slot oldest = showing.size() >= size ? showing.remove(0) : null;
        int index = oldest == null ? firstFree() : oldest.index;
        showing.add(new Slot(index, decal.id(), decal.entity(), decal.tick(), decal.endTick()));
        return new Taken(index, showing.size(), size, oldest);
    }

    private int firstFree() {
        boolean[] taken = new boolean[showing.size() + 1];
        for (Slot slot : showing) {
            if (slot.index < taken.length) {
                taken[slot.index] = true;
            }
        }
        int index = 0;
        while (taken[index]) {
            index++;
        }
        return index;
    }
}
