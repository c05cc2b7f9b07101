package dev.tickscope.recording.csv;

import dev.tickscope.recording.Headers;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.RecordChunker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a recording from CSV, plain or gzipped, in two passes: one to learn its types, and one for its records. */
public final class CsvImport {
    /** A cell as a key and a value of a tree takes about as much memory as this much more JSON would. */
    private static final int BYTES_PER_VALUE = 12;

    private final Table table;
    private final ObjectNode header;
    private final RowReader rows;

    /**
     * @param spool an empty file for the text, which must stay open until the records are read
     * @throws InvalidInputException naming the line or the option, and the fix
     */
    public CsvImport(InputStream in, FileChannel spool, CsvOptions options) throws IOException {
        ObjectNode given = headerOf(options);
        Notation chosen = options.decimal() == null ? null : Notation.parse(options.decimal());
        table = new Table(in, spool, options);
        var survey = new Survey(table.heading);
        table.forEachRow(survey::add);
        if (survey.isEmpty()) {
            throw table.heading.line.wrong("no whole row follows the names of the columns");
        }
        Line carrier = survey.session();
        header = carrier == null ? given : carried(carrier).setAll(given);
        rows = new RowReader(
                table.heading, survey, chosen == null ? survey.notation() : chosen, header, options.entity());
    }

    public ObjectNode header() {
        return header;
    }

    /** Reads them all, and says where the file ends if it was cut off. */
    public Optional<String> readRecords(Consumer<Chunk> out) throws IOException {
        var chunker = new RecordChunker(out);
        table.forEachRow(row -> {
            ObjectNode record = rows.read(row);
            int values = record.size() + record.path("fields").size();
            chunker.add(record, row.number(), row.characters() + BYTES_PER_VALUE * values);
        });
        chunker.flush();
        return table.cutOff();
    }

    private ObjectNode carried(Line row) {
        JsonNode json = Notation.json(row.cell(table.heading.column(OwnColumns.SESSION)));
        try {
            return Headers.check(json == null ? RecordJson.MAPPER.nullNode() : json);
        } catch (InvalidInputException e) {
            throw row.wrong("in column " + OwnColumns.SESSION + ", " + e.getMessage());
        }
    }

    private static ObjectNode headerOf(CsvOptions options) {
        ObjectNode header = RecordJson.MAPPER.createObjectNode().put("type", "session");
        header.set("tickRate", rate(options.tickRate()));
        header.put("units", options.units()).put("up", options.up()).put("handed", options.handed());
        try {
            return Headers.check(header);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(String.valueOf(e.getMessage()).replaceFirst("^the header's ", ""), e);
        }
    }

    private static JsonNode rate(@Nullable String typed) {
        if (typed == null) {
            return RecordJson.MAPPER.nullNode();
        }
        JsonNode number = Notation.POINT.plainNumber(typed.strip());
        return number == null ? RecordJson.MAPPER.stringNode(typed) : number;
    }
}
