package dev.tickscope.simulation.collision.geometry;

import static dev.tickscope.simulation.collision.geometry.SolidTree.BOX;
import static dev.tickscope.simulation.collision.geometry.SolidTree.NODE;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Lays out a {@link SolidTree}, splitting each node where the surface-area heuristic says, among a few bins. */
final class TreeBuilder {
    private static final int BINS = 16;

    /** Deeper nodes are halved, which fits any number of solids into the levels that are left. */
    private static final int MAX_HEURISTIC_DEPTH = SolidTree.MAX_DEPTH - Integer.SIZE;

    private final float[] boxes;
    private final int[] links;

    private final int[] order;
    private final float[] solidBoxes;
    private final float[] binBoxes = new float[BINS * BOX];
    private final int[] binCounts = new int[BINS];
    private final double[] costsAfter = new double[BINS];
    private final float[] running = new float[BOX];
    private int nodeCount = 1;

    /** Bins along an axis, and the first bin of the second child. */
    private record Split(Bins bins, int bin, double cost) {}

    private record Bins(int axis, double origin, double perUnit) {}

    TreeBuilder(Solid[] solids) {
        order = IntStream.range(0, solids.length)
                .filter(index -> !solids[index].isEmpty())
                .toArray();
        solidBoxes = new float[solids.length * BOX];
        for (int index : order) {
            store(solids[index].bounds(), index * BOX);
        }
        links = new int[Math.max(2 * order.length - 1, 0)];
        boxes = new float[links.length * BOX];
        if (order.length > 0) {
            build(0, 0, order.length, 0);
        }
    }

    /** As {@link SolidTree} keeps them. */
    int[] nodes() {
        int[] nodes = new int[links.length * NODE];
        for (int node = 0; node < links.length; node++) {
            for (int side = 0; side < BOX; side++) {
                nodes[node * NODE + side] = Float.floatToRawIntBits(boxes[node * BOX + side]);
            }
            nodes[node * NODE + BOX] = links[node] < 0 ? links[node] : links[node] * NODE;
        }
        return nodes;
    }

    private void store(Bounds bounds, int at) {
        solidBoxes[at] = Math.nextDown((float) bounds.min().x());
        solidBoxes[at + 1] = Math.nextDown((float) bounds.min().y());
        solidBoxes[at + 2] = Math.nextDown((float) bounds.min().z());
        solidBoxes[at + 3] = Math.nextUp((float) bounds.max().x());
        solidBoxes[at + 4] = Math.nextUp((float) bounds.max().y());
        solidBoxes[at + 5] = Math.nextUp((float) bounds.max().z());
    }

    private void build(int node, int from, int to, int depth) {
        clear(boxes, node);
        for (int i = from; i < to; i++) {
            grow(boxes, node, solidBoxes, order[i]);
        }
        if (to - from == 1) {
            links[node] = ~order[from];
            return;
        }
        int middle = to - from > 2 && depth < MAX_HEURISTIC_DEPTH ? divide(from, to) : (from + to) / 2;
        int child = nodeCount;
        nodeCount += 2;
        links[node] = child;
        build(child, from, middle, depth + 1);
        build(child + 1, middle, to, depth + 1);
    }

    /** Reorders the range into two, and gives the start of the second. */
    private int divide(int from, int to) {
        Split best = cheapestSplit(0, from, to);
        for (int axis = 1; axis < 3; axis++) {
            Split split = cheapestSplit(axis, from, to);
            best = split.cost < best.cost ? split : best;
        }
        int middle = from;
        for (int i = from; i < to; i++) {
            int solid = order[i];
            if (bin(best.bins, solid) < best.bin) {
                order[i] = order[middle];
                order[middle++] = solid;
            }
        }
        return middle == from ? (from + to) / 2 : middle;
    }

    private Split cheapestSplit(int axis, int from, int to) {
        Bins bins = fillBins(axis, from, to);
        clear(running, 0);
        int count = 0;
        for (int bin = BINS - 1; bin > 0; bin--) {
            grow(running, 0, binBoxes, bin);
            count += binCounts[bin];
            costsAfter[bin] = runningCost(count);
        }
        Split best = new Split(bins, 0, Double.POSITIVE_INFINITY);
        clear(running, 0);
        count = 0;
        for (int bin = 1; bin < BINS; bin++) {
            grow(running, 0, binBoxes, bin - 1);
            count += binCounts[bin - 1];
            double cost = runningCost(count) + costsAfter[bin];
            best = cost < best.cost ? new Split(bins, bin, cost) : best;
        }
        return best;
    }

    private Bins fillBins(int axis, int from, int to) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (int i = from; i < to; i++) {
            min = Math.min(min, centre(axis, order[i]));
            max = Math.max(max, centre(axis, order[i]));
        }
        Bins bins = new Bins(axis, min, max > min ? BINS / (max - min) : 0);
        Arrays.fill(binCounts, 0);
        for (int bin = 0; bin < BINS; bin++) {
            clear(binBoxes, bin);
        }
        for (int i = from; i < to; i++) {
            int bin = bin(bins, order[i]);
            binCounts[bin]++;
            grow(binBoxes, bin, solidBoxes, order[i]);
        }
        return bins;
    }

    private int bin(Bins bins, int solid) {
        return Math.min((int) ((centre(bins.axis, solid) - bins.origin) * bins.perUnit), BINS - 1);
    }

    private double centre(int axis, int solid) {
        return 0.5 * solidBoxes[solid * BOX + axis] + 0.5 * solidBoxes[solid * BOX + 3 + axis];
    }

    private double runningCost(int count) {
        double x = running[3] - running[0];
        double y = running[4] - running[1];
        double z = running[5] - running[2];
        return count == 0 ? Double.POSITIVE_INFINITY : count * (x * y + y * z + z * x);
    }

    private static void clear(float[] target, int box) {
        Arrays.fill(target, box * BOX, box * BOX + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(target, box * BOX + 3, box * BOX + BOX, Float.NEGATIVE_INFINITY);
    }

    private static void grow(float[] target, int box, float[] source, int by) {
        for (int axis = 0; axis < 3; axis++) {
            int min = box * BOX + axis;
            target[min] = Math.min(target[min], source[by * BOX + axis]);
            target[min + 3] = Math.max(target[min + 3], source[by * BOX + axis + 3]);
        }
    }
}
