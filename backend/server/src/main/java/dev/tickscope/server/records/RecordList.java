package dev.tickscope.server.records;

import java.util.List;
import tools.jackson.databind.node.ObjectNode;

record RecordList(List<ObjectNode> items) {}
