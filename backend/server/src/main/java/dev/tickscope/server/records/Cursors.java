package dev.tickscope.server.records;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.read.Position;
import org.jspecify.annotations.Nullable;

/** A place among the records as text. It names no chunk, so it stays good while a session grows. */
final class Cursors {
    private Cursors() {}

    static String format(Position position) {
        return position.tick() + "_" + position.type().jsonName() + "_" + position.index();
    }

    static Position parse(@Nullable String cursor) {
        if (cursor == null) {
            return Position.START;
        }
        String[] parts = cursor.split("_", -1);
        String mistake = "cursor '" + cursor + "' is not the 'next' of a page of records";
        if (parts.length != 3) {
            throw new InvalidInputException(mistake);
        }
        try {
            return new Position(Long.parseLong(parts[0]), RecordType.parse(parts[1]), Integer.parseInt(parts[2]));
        } catch (NumberFormatException | InvalidInputException e) {
            throw new InvalidInputException(mistake, e);
        }
    }
}
