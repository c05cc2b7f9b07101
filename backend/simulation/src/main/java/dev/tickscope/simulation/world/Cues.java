package dev.tickscope.simulation.world;

import java.util.ArrayList;
import java.util.List;

/** The cues that one peer knows. The server numbers them, so that a client takes each once however often it is sent. */
public final class Cues {
    /** A cue as it travels. */
    public record Numbered(int number, int tick, Cue cue) {}

    private final List<Cue> fresh = new ArrayList<>();
    private final List<Numbered> announced = new ArrayList<>();
    private int lastNumber;

    void beginTick(int oldestTickToRepeat) {
        fresh.clear();
        announced.removeIf(numbered -> numbered.tick() < oldestTickToRepeat);
    }

    List<Cue> fresh() {
        return fresh;
    }

    void announce(Cue cue, int tick) {
        fresh.add(cue);
        announced.add(new Numbered(++lastNumber, tick, cue));
    }

    /** What the server's next packet says. */
    public List<Numbered> toRepeat() {
        return List.copyOf(announced);
    }

    public void hear(List<Numbered> repeated) {
        for (Numbered numbered : repeated) {
            if (numbered.number() > lastNumber) {
                lastNumber = numbered.number();
                fresh.add(numbered.cue());
            }
        }
    }
}
