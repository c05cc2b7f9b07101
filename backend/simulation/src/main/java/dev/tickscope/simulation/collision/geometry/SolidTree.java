package dev.tickscope.simulation.collision.geometry;

import static dev.tickscope.simulation.collision.geometry.Slabs.side;

import java.util.List;
import java.util.function.IntConsumer;

/** An immutable bounding-volume hierarchy over solids, in flat arrays, with one solid to a leaf. */
public final class SolidTree {
    static final int MAX_DEPTH = 80;

    /** Minimum X, Y and Z, then maximum. */
    static final int BOX = 6;

    static final int NODE = BOX + 1;

    private final Solid[] solids;

    /**
     * For each node the bits of its bounds, as floats rounded outward, and then its link: where its first child begins, or for
     * a leaf the complement of its solid's index. The root is first and siblings lie side by side, so each step down reads memory in one place.
     */
    private final int[] nodes;

    public SolidTree(List<? extends Solid> solids) {
        this.solids = solids.toArray(new Solid[0]);
        nodes = new TreeBuilder(this.solids).nodes();
    }

    public Solid solid(int index) {
        return solids[index];
    }

    /**
     * Gives the index of each solid that blocks the probe, while the probe holds that contact. Nearer
     * branches come first, so a listener that lowers the probe's limit spares most of the tree.
     */
    public void sweep(Probe probe, IntConsumer blocked) {
        if (nodes.length == 0) {
            return;
        }
        Slabs slabs = probe.slabs;
        slabs.aim(probe);
        int latest = Slabs.latest(probe.limit);
        int pending = 0;
        int node = 0;
        while (true) {
            int link = nodes[node + BOX];
            if (link >= 0) {
                int first = slabs.entry(nodes, link, latest);
                int second = slabs.entry(nodes, link + NODE, latest);
                if (Math.min(first, second) != Slabs.NEVER) {
                    // Which child comes first, and whether the other is met, are toss-ups: sign bits spare the
                    // branches.
                    int swap = (second - first) >> 31 & NODE;
                    int later = Math.max(first, second);
                    node = link + swap;
                    probe.pendingNodes[pending] = link + NODE - swap;
                    probe.pendingTimes[pending] = later;
                    pending += (later - Slabs.NEVER) >>> 31;
                    continue;
                }
            } else {
                // The rough time must not reach a solid, which works on from it to the contact.
                double entry = entry(probe, node);
                if (entry != Probe.NEVER && solids[~link].blocks(probe, entry)) {
                    blocked.accept(~link);
                    latest = Slabs.latest(probe.limit);
                }
            }
            do {
                if (pending == 0) {
                    return;
                }
            } while (probe.pendingTimes[--pending] > latest);
            node = probe.pendingNodes[pending];
        }
    }

    private double entry(Probe probe, int node) {
        return probe.entry(
                side(nodes, node),
                side(nodes, node + 1),
                side(nodes, node + 2),
                side(nodes, node + 3),
                side(nodes, node + 4),
                side(nodes, node + 5));
    }
}
