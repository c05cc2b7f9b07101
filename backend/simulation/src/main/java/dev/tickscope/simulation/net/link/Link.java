package dev.tickscope.simulation.net.link;

import dev.tickscope.simulation.math.Dice;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries packets one way, one a tick at most, as badly as its conditions say. */
public final class Link<T> {
    /** A packet in flight. Nobody changes what it holds. */
    public static final class Packet<T> {
        public final int sentTick;
        public final T content;
        final int arrivalTick;

        Packet(int sentTick, int arrivalTick, T content) {
            this.sentTick = sentTick;
            this.arrivalTick = arrivalTick;
            this.content = content;
        }
    }

    private final LinkConditions conditions;
    private final Tuning tuning;
    private final Dice lossDice;
    private final Dice jitterDice;
    private final Dice duplicationDice;
    private final Dice duplicateJitterDice;

    /** By arrival, and then as they were sent. */
    private final List<Packet<T>> inFlight = new ArrayList<>();

    /** @param name tells this link's dice from every other's */
    public Link(LinkConditions conditions, Tuning tuning, long seed, String name) {
        this.conditions = conditions;
        this.tuning = tuning;
        this.lossDice = Dice.of(seed, "loss", name);
        this.jitterDice = Dice.of(seed, "jitter", name);
        this.duplicationDice = Dice.of(seed, "duplication", name);
        this.duplicateJitterDice = Dice.of(seed, "duplicate jitter", name);
    }

    /** Returns whether the packet will arrive, which only an observer may know. */
    public boolean send(int tick, T content) {
        boolean faulty = tick <= conditions.faultsUntil();
        if ((faulty && lossDice.roll(tick) < conditions.loss()) || isDown(tick)) {
            return false;
        }
        launch(tick, content, faulty ? jitterDice.roll(tick) : 0);
        if (faulty && duplicationDice.roll(tick) < conditions.duplication()) {
            launch(tick, content, duplicateJitterDice.roll(tick));
        }
        return true;
    }

    private boolean isDown(int tick) {
        return !conditions.outages().isEmpty() && conditions.outages().stream().anyMatch(outage -> outage.holds(tick));
    }

    private void launch(int tick, T content, double jitterShare) {
        double delayMs = conditions.latencyMs() + jitterShare * conditions.jitterMs();
        for (LinkConditions.Spike spike : conditions.spikes()) {
            delayMs += spike.window().holds(tick) ? spike.extraMs() : 0;
        }
        int arrival = tick + tuning.steps(delayMs / 1000);
        int place = inFlight.size();
        while (place > 0 && inFlight.get(place - 1).arrivalTick > arrival) {
            place--;
        }
        inFlight.add(place, new Packet<>(tick, arrival, content));
    }

    /** The next packet that has arrived by this tick. */
    public @Nullable Packet<T> receive(int tick) {
        return !inFlight.isEmpty() && inFlight.get(0).arrivalTick <= tick ? inFlight.remove(0) : null;
    }
}
