package dev.tickscope.recording.recorder;

import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** A record that has an id. */
public final class Sent {
    /** The rest make a completion readable even when the record that it completes was dropped. */
    private static final List<String> REPEATED = List.of("type", "peer", "id", "entity", "track", "name", "seq");

    private final Recorder recorder;
    private final ObjectNode identity;

    Sent(Recorder recorder, ObjectNode record) {
        this.recorder = recorder;
        identity = record.objectNode().setAll(record).retain(REPEATED);
    }

    public String id() {
        return identity.path("id").asString("");
    }

    /** A completion: its keys overwrite the record's, and its fields are added. */
    public Entry amend() {
        return new Entry(recorder, identity.deepCopy().put("tick", recorder.now()));
    }

    /** Makes the current tick the last of a span or shape. */
    public void end() {
        amend().set("endTick", recorder.now()).send();
    }
}
