package dev.tickscope.simulation.skin;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A vertex's soft weights: up to four bones, heaviest first, whose shares add up to {@link #WHOLE}. */
record Blend(List<Share> shares) {
    static final int MAX_BONES = 4;
    static final int WHOLE = 255;

    record Share(int bone, int weight) {}

    static Blend of(int bone) {
        return new Blend(List.of(new Share(bone, WHOLE)));
    }

    /** Keeps the heaviest of any number of weights above 0, which need not add up to 1. */
    static Blend of(Map<Integer, Double> weightByBone) {
        List<Map.Entry<Integer, Double>> kept = weightByBone.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(MAX_BONES)
                .toList();
        double weightLeft = 0;
        for (Map.Entry<Integer, Double> entry : kept) {
            weightLeft += entry.getValue();
        }
        List<Share> shares = new ArrayList<>();
        int left = WHOLE;
        // Sharing out what is left, and not the whole, keeps rounding from changing the sum.
        for (Map.Entry<Integer, Double> entry : kept) {
            int weight = left == 0 ? 0 : (int) Math.round(left * entry.getValue() / weightLeft);
            if (weight > 0) {
                shares.add(new Share(entry.getKey(), weight));
            }
            left -= weight;
            weightLeft -= entry.getValue();
        }
        return new Blend(List.copyOf(shares));
    }

    int heaviest() {
        return shares.get(0).bone();
    }
}
