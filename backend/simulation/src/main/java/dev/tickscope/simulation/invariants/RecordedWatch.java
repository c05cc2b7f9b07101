package dev.tickscope.simulation.invariants;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.scenario.Scenario;

/** Records each breach of a scenario's own {@code invariants} as an event. */
public final class RecordedWatch extends Watch {
    private final RecordWriter out;
    private int written;

    private RecordedWatch(Scenario scenario, MatchObserver recorder, RecordWriter out) {
        super(scenario.invariants(), scenario.clients(), recorder);
        this.out = out;
    }

    /** Gives the recorder itself for a scenario with no invariants, which then pays nothing for them. */
    public static MatchObserver around(MatchObserver recorder, Scenario scenario, RecordWriter out) {
        return scenario.invariants().isEmpty() ? recorder : new RecordedWatch(scenario, recorder, out);
    }

    @Override
    public void ticked() {
        super.ticked();
        for (; written < breaches().size(); written++) {
            Breach breach = breaches().get(written);
            out.begin(RecordType.EVENT, breach.tick(), breach.peer(), breach.entity())
                    .put("name", Invariant.EVENT)
                    .object("fields")
                    .put("invariant", breach.invariant().word)
                    .put("summary", breach.summary())
                    .close()
                    .end();
        }
    }
}
