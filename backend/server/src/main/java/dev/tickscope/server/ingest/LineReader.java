package dev.tickscope.server.ingest;

import dev.tickscope.recording.Heap;
import java.util.ArrayList;
import java.util.List;

/** Reads lines from the parts in which messages arrive, so that a message of any size takes bounded memory. */
final class LineReader {
    private static final int MAX_CHARACTERS = 4_000_000;

    private StringBuilder begun = new StringBuilder();
    private boolean tooLong;

    /** The lines that end in this part. The end of a message ends a line too. */
    List<Line> read(String part, boolean endsMessage) {
        List<Line> lines = new ArrayList<>();
        int from = 0;
        for (int end = part.indexOf('\n'); end >= 0; end = part.indexOf('\n', from)) {
            lines.add(finish(part.substring(from, end)));
            from = end + 1;
        }
        String rest = part.substring(from);
        if (!endsMessage) {
            append(rest);
        } else if (!rest.isEmpty() || !begun.isEmpty()) {
            lines.add(finish(rest));
        }
        return lines;
    }

    private Line finish(String ending) {
        if (begun.isEmpty()) {
            return Line.parse(ending);
        }
        append(ending);
        Line line = tooLong
                ? Line.bad("it is longer than the limit of " + MAX_CHARACTERS + " characters")
                : Line.parse(begun.toString());
        begun = new StringBuilder();
        tooLong = false;
        return line;
    }

    private void append(String text) {
        tooLong |= begun.length() + text.length() > MAX_CHARACTERS;
        if (!tooLong) {
            Heap.require(0);
            begun.append(text);
        }
    }
}
