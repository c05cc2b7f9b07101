package dev.tickscope.server.store;

import java.util.List;

/**
 * Which sessions to list.
 *
 * @param words each is somewhere in the name, description or tags, in any letter case
 */
public record SessionFilter(String words, List<String> withTags, List<String> withoutTags) {}
