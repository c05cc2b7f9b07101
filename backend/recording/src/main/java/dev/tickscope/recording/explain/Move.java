package dev.tickscope.recording.explain;

import java.util.Objects;

/** A move record, with a default for each key that a game may leave out. */
record Move(Fact fact) {
    boolean isBefore(Move other) {
        return fact.place().compareTo(other.fact.place()) < 0;
    }

    long tick() {
        return fact.tick();
    }

    long seq() {
        return Objects.requireNonNullElse(fact.seq(), tick());
    }

    long sentTick() {
        return Values.whole(fact.field("sentTick"), tick());
    }

    /** When the server ran this step. */
    long ranTick() {
        return Values.whole(fact.field("ranTick"), Values.whole(fact.key("arrivedTick"), tick()));
    }

    /** The last of the moves that it was combined with, which is the one that the server judges. */
    long entrySeq() {
        return Values.whole(fact.field("entrySeq"), seq());
    }

    boolean is(String outcome) {
        return Values.text(fact.key("outcome")).equals(outcome);
    }

    /** Its first packet was, though a later one may have repeated it. */
    boolean wasLost() {
        return is("lost") || fact.field("packetLost").asBoolean(false);
    }

    /** Whether the server ran this step without the move. */
    boolean wasFilledIn() {
        return fact.field("serverInput").isObject() || fact.field("coveredBy").isString();
    }
}
