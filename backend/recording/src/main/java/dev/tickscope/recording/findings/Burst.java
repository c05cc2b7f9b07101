package dev.tickscope.recording.findings;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;

/** Occurrences of one thing that follow each other closely. */
final class Burst {
    /** What must be the same, beside the entity, such as the name of the move that was refused. */
    final String subject;

    /** Its own, and those of the bursts that it stands for. */
    final Set<String> subjects = new LinkedHashSet<>();

    Occurrence worst;
    long firstTick;
    long lastTick;
    int count = 1;
    /** The sum of their sizes. */
    double total;

    Burst(String subject, Occurrence first, long since) {
        this.subject = subject;
        subjects.add(subject);
        worst = first;
        total = first.size;
        firstTick = since;
        lastTick = first.record.tick();
    }

    void add(Occurrence next) {
        firstTick = Math.min(firstTick, next.record.tick());
        lastTick = Math.max(lastTick, next.record.tick());
        count++;
        total += next.size;
        if (next.size > worst.size) {
            worst = next;
        }
    }

    boolean isWithin(long gap, long from, long to) {
        return (double) from - gap <= lastTick && (double) to + gap >= firstTick;
    }

    /** Whether it is the same trouble: seen on another peer or in other records, or one press that tried two things. */
    boolean repeats(Burst other, long gap) {
        boolean together = firstTick == other.firstTick && lastTick == other.lastTick;
        return isWithin(gap, other.firstTick, other.lastTick)
                && (together || subjects.contains(other.subject))
                && Objects.equals(worst.record.entity(), other.worst.record.entity())
                && (worst.record.entity() != null || worst.record.peer().equals(other.worst.record.peer()));
    }
}
