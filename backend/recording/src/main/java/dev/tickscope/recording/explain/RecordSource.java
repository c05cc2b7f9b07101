package dev.tickscope.recording.explain;

import dev.tickscope.recording.query.RecordQuery;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** All that the explainer may see. */
public interface RecordSource {
    RecordSource NONE = query -> List.of();

    /** The records that match, with their completions, in tick order and then as they were written. */
    List<ObjectNode> find(RecordQuery query);
}
