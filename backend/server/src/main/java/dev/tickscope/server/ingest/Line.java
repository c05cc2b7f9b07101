package dev.tickscope.server.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.jsonl.LineParser;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.JsonNode;

/** One line as it was read. A blank one has neither a value nor a problem. */
record Line(@Nullable JsonNode json, @Nullable String problem, int length) {
    static Line parse(String text) {
        try {
            return new Line(LineParser.parse(text.getBytes(UTF_8)), null, text.length());
        } catch (UnexpectedEndOfInputException e) {
            return bad("not JSON: " + RecordJson.reason(e) + "; a record must be on one line, in one message");
        } catch (JacksonException e) {
            return bad("not JSON: " + RecordJson.reason(e));
        } catch (InvalidInputException e) {
            return bad(String.valueOf(e.getMessage()));
        }
    }

    static Line bad(String problem) {
        return new Line(null, problem, 0);
    }

    /**
     * Null for a blank line.
     *
     * @throws InvalidInputException for a bad one
     */
    @Nullable
    JsonNode value() {
        if (problem != null) {
            throw new InvalidInputException(problem);
        }
        return json;
    }
}
