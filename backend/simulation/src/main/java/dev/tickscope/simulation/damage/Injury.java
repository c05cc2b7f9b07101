package dev.tickscope.simulation.damage;

import java.util.List;

/** What a blow did to a pawn, with everything that scaled it. */
public record Injury(Blow blow, List<Scale> scales, double amount, double healthBefore, double healthAfter) {
    /** @param by {@code team}, {@code bone}, {@code move} or {@code cover} */
    public record Scale(String by, double factor, String reason) {}
}
