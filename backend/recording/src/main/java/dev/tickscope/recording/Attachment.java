package dev.tickscope.recording;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A file that a recording carries. Its content is read on demand, and its name is unique within its role. */
public record Attachment(Role role, String name, Supplier<byte[]> content) {
    public enum Role {
        /** The scenario's text, under the empty name. */
        SCENARIO,
        /** The scenario names it. */
        INPUT,
        /** Records refer to it. */
        OUTPUT;

        public String jsonName() {
            return name().toLowerCase(Locale.ROOT);
        }

        public static Role parse(String text) {
            return Stream.of(values())
                    .filter(role -> role.jsonName().equals(text))
                    .findFirst()
                    .orElseThrow(() -> new InvalidInputException(
                            "a file's role is '" + text + "'; it must be scenario, input or output"));
        }
    }

    public static Attachment scenario(byte[] text) {
        return new Attachment(Role.SCENARIO, "", () -> text);
    }

    public static List<Attachment> all(Role role, Map<String, byte[]> files) {
        return files.entrySet().stream()
                .map(file -> new Attachment(role, file.getKey(), file::getValue))
                .toList();
    }
}
