package dev.tickscope.server.backup;

import java.util.List;
import java.util.Map;

/**
 * What a restore did.
 *
 * @param sessions the ids of those that it added
 * @param renamed the new id of each whose own belongs to another session here
 * @param alreadyThere the ids of those that the store had, and that it left as they are
 * @param uploads the names of those that it added
 */
record Restored(List<String> sessions, Map<String, String> renamed, List<String> alreadyThere, List<String> uploads) {}
