package dev.tickscope.server.store;

import dev.tickscope.recording.InvalidInputException;
import java.util.List;
import java.util.Locale;

/** What people may change about a session, and find it by. */
public record Labels(String name, String description, List<String> tags) {
    public static final int MAX_NAME_LENGTH = 200;
    private static final int MAX_DESCRIPTION_LENGTH = 65_536;
    private static final int MAX_TAGS = 1000;

    public Labels {
        checkName("the session's name", name);
        tags.forEach(tag -> checkName("a tag", tag));
        tags = tags.stream().distinct().toList();
        checkLength("the session's description", description, MAX_DESCRIPTION_LENGTH);
        if (tags.size() > MAX_TAGS) {
            throw new InvalidInputException("the session has " + tags.size() + " tags; the limit is " + MAX_TAGS);
        }
    }

    static void checkName(String what, String name) {
        if (name.isBlank()) {
            throw new InvalidInputException(what + " is empty");
        }
        checkLength(what, name, MAX_NAME_LENGTH);
    }

    private static void checkLength(String what, String text, int limit) {
        if (text.length() > limit) {
            throw new InvalidInputException(what + " has " + text.length() + " characters; the limit is " + limit);
        }
    }

    String searchText() {
        return (name + "\n" + description + "\n" + String.join("\n", tags)).toLowerCase(Locale.ROOT);
    }
}
