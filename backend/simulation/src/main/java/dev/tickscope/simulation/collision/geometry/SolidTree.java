package dev.tickscope.simulation.collision.geometry;

import java.util.List;
import java.util.function.IntConsumer;

/** An immutable bounding-volume hierarchy over solids, in flat arrays, with one solid to a leaf. */
public final class SolidTree {
    static final int MAX_DEPTH = 80;

    /** Minimum X, Y and Z, then maximum. */
    static final int BOX = 6;

    private final Solid[] solids;

    /** Each node's bounds, rounded outward. Node 0 is the root, and siblings lie side by side. */
    private final float[] boxes;

    /** Each node's first child, or for a leaf the complement of its solid's index. */
    private final int[] links;

    public SolidTree(List<? extends Solid> solids) {
        this.solids = solids.toArray(new Solid[0]);
        TreeBuilder builder = new TreeBuilder(this.solids);
        boxes = builder.boxes;
        links = builder.links;
    }

    public Solid solid(int index) {
        return solids[index];
    }

    /**
     * Gives the index of each solid that blocks the probe, while the probe holds that contact. Nearer
     * branches come first, so a listener that lowers the probe's limit spares most of the tree.
     */
    public void sweep(Probe probe, IntConsumer blocked) {
        if (links.length == 0) {
            return;
        }
        int pending = 0;
        int node = 0;
        double entry = entry(probe, 0);
        while (true) {
            if (entry <= probe.limit) {
                int link = links[node];
                if (link >= 0) {
                    double first = entry(probe, link);
                    double second = entry(probe, link + 1);
                    boolean inOrder = first <= second;
                    node = inOrder ? link : link + 1;
                    entry = inOrder ? first : second;
                    double later = inOrder ? second : first;
                    probe.pendingNodes[pending] = inOrder ? link + 1 : link;
                    probe.pendingTimes[pending] = later;
                    pending += later == Probe.NEVER ? 0 : 1;
                    continue;
                }
                if (solids[~link].blocks(probe, entry)) {
                    blocked.accept(~link);
                }
            }
            if (pending == 0) {
                return;
            }
            node = probe.pendingNodes[--pending];
            entry = probe.pendingTimes[pending];
        }
    }

    private double entry(Probe probe, int node) {
        int at = node * BOX;
        return probe.entry(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
    }
}
