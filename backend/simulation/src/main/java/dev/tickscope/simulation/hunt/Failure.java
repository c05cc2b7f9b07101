package dev.tickscope.simulation.hunt;

/**
 * What went wrong in one playing of a scenario.
 *
 * @param kind an invariant's word, or one of the constants here
 * @param expectation the index of the entry of {@code expect} that failed, if one did
 */
record Failure(String kind, int tick, String summary, int expectation) {
    static final String TOO_FEW = "tooFew";
    static final String TOO_MANY = "tooMany";
    static final String CRASH = "crash";

    Failure(String kind, int tick, String summary) {
        this(kind, tick, summary, -1);
    }

    boolean isOfExpectation() {
        return expectation >= 0;
    }
}
