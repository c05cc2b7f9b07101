package dev.tickscope.recording.csv;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a column can be other than a field, and the names by which it is found, best first. */
enum Role {
    TICK("tick", "frame"),
    TIME,
    ENTITY("entity", "player", "actor", "name", "id"),
    PEER,
    X("x"),
    Y("y"),
    Z("z");

    static final List<Role> AXES = List.of(X, Y, Z);

    private final String names;

    Role(String... names) {
        this.names = String.join(" ", names);
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<String> names(CsvOptions options) {
        String named = named(options);
        if (named != null) {
            return List.of(named.strip());
        }
        boolean replaced = replaced(options) || names.isEmpty();
        return replaced ? List.of() : List.of(names.split(" ", -1));
    }

    boolean required(CsvOptions options) {
        return this != Z ? !names(options).isEmpty() : named(options) != null;
    }

    /** How to say where it is. */
    String fix() {
        String fix = "name it with " + CsvOptions.spell(word() + "Column");
        return switch (this) {
            case TICK -> fix + ", or a column of seconds with " + CsvOptions.spell("timeColumn");
            case ENTITY -> fix + ", or the file's only entity with " + CsvOptions.spell("entity");
            default -> fix;
        };
    }

    private boolean replaced(CsvOptions options) {
        return (this == TICK && options.timeColumn() != null) || (this == ENTITY && options.entity() != null);
    }

    private @Nullable String named(CsvOptions options) {
        return switch (this) {
            case TICK -> options.tickColumn();
            case TIME -> options.timeColumn();
            case ENTITY -> options.entityColumn();
            case PEER -> options.peerColumn();
            case X -> options.xColumn();
            case Y -> options.yColumn();
            case Z -> options.zColumn();
        };
    }
}
