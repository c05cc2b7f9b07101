package dev.tickscope.server.store;

import dev.tickscope.recording.InvalidInputException;
import java.util.List;
import java.util.Locale;

/** What people may change about a session, and find it by. */
public record Labels(String name, String description, List<String> tags) {
    public static final int MAX_NAME_LENGTH = 200;

    public Labels {
        checkName("the session's name", name);
        tags.forEach(tag -> checkName("a tag", tag));
        tags = tags.stream().distinct().toList();
    }

    static void checkName(String what, String name) {
        if (name.isBlank()) {
            throw new InvalidInputException(what + " is empty");
        }
        if (name.length() > MAX_NAME_LENGTH) {
            throw new InvalidInputException(
                    what + " has " + name.length() + " characters; the limit is " + MAX_NAME_LENGTH);
        }
    }

    String searchText() {
        return (name + "\n" + description + "\n" + String.join("\n", tags)).toLowerCase(Locale.ROOT);
    }
}
