package dev.tickscope.server.records;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Records in tick order, and the cursor of the page after them. */
record RecordPage(List<ObjectNode> items, @Nullable String next) {}
