package dev.tickscope.recording.csv;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Makes a record of each row: a state, or what a row of ours says that it is. */
final class RowReader {
    private final Heading heading;
    private final Survey survey;
    private final Notation notation;
    private final BigDecimal tickRate;
    private final String onlyEntity;
    private final int[] otherColumns;
    private final boolean ours;

    RowReader(Heading heading, Survey survey, Notation notation, JsonNode header, @Nullable String onlyEntity) {
        this.heading = heading;
        this.survey = survey;
        this.notation = notation;
        this.onlyEntity = Objects.requireNonNullElse(onlyEntity, "");
        tickRate = header.path("tickRate").asDecimal(BigDecimal.valueOf(60));
        otherColumns = IntStream.range(0, heading.size())
                .filter(column -> !heading.hasRole(column))
                .toArray();
        ours = heading.isOurs();
    }

    /** @throws InvalidInputException naming the line, the column and the value */
    ObjectNode read(Line row) {
        ObjectNode record = RecordJson.MAPPER.createObjectNode().put("type", "state");
        record.set("tick", RecordJson.integer(tick(row)));
        if (heading.has(Role.TIME)) {
            record.set("time", number(row, Role.TIME, "a number of seconds"));
        }
        putName(record, "peer", cell(row, Role.PEER));
        putName(record, "entity", heading.has(Role.ENTITY) ? cell(row, Role.ENTITY) : onlyEntity);
        if (!ours && !record.has("entity")) {
            throw wrong(row, Role.ENTITY, "a name");
        }
        putPosition(record, row);
        // A spreadsheet that saves it again may quote every cell.
        boolean quotesMeanText = ours && !row.quoted().get(Math.max(0, heading.column(Role.TICK)));
        for (int column : otherColumns) {
            if (ours) {
                boolean quoted = quotesMeanText && row.quoted().get(column);
                OwnColumns.put(record, heading.name(column), OwnCells.read(row.cell(column), quoted, notation), row);
            } else {
                putField(record, row, column);
            }
        }
        return record;
    }

    private long tick(Line row) {
        Role source = heading.has(Role.TICK) ? Role.TICK : Role.TIME;
        String wanted = source == Role.TICK
                ? "a whole number of at most 64 bits; for seconds, use " + CsvOptions.spell("timeColumn")
                : "a number of seconds";
        BigDecimal value = number(row, source, wanted).decimalValue();
        try {
            return (source == Role.TICK ? value : value.multiply(tickRate).setScale(0, RoundingMode.HALF_UP))
                    .longValueExact();
        } catch (ArithmeticException e) {
            throw wrong(row, source, wanted);
        }
    }

    private void putName(ObjectNode record, String key, String cell) {
        if (!cell.isEmpty()) {
            record.put(key, ours ? OwnCells.unguard(cell) : cell);
        }
    }

    private void putPosition(ObjectNode record, Line row) {
        if (Role.AXES.stream().allMatch(axis -> cell(row, axis).isEmpty())) {
            return;
        }
        if (Role.AXES.stream().anyMatch(axis -> Notation.standsForNoNumber(cell(row, axis)))) {
            // A position that went NaN is what someone is looking for, so it is kept where a search finds it.
            Role.AXES.stream().filter(heading::has).forEach(axis -> putField(record, row, heading.column(axis)));
            return;
        }
        ArrayNode position = record.putArray("position");
        for (Role axis : Role.AXES) {
            boolean flat = axis == Role.Z && cell(row, axis).isEmpty();
            position.add(flat ? RecordJson.integer(0) : number(row, axis, "a number"));
        }
    }

    private void putField(ObjectNode record, Line row, int column) {
        String cell = row.cell(column);
        String bare = cell.strip();
        if (!bare.isEmpty()) {
            JsonNode value = Objects.requireNonNullElseGet(
                    typed(bare, column), () -> StringNode.valueOf(row.quoted().get(column) ? cell : bare));
            record.withObjectProperty("fields").set(heading.name(column), value);
        }
    }

    /** Null for text. */
    private @Nullable JsonNode typed(String cell, int column) {
        if (survey.holdsNumbers(column, notation)) {
            return notation.number(cell);
        }
        // Among text, 1e5 and 1.10 may be a hash and a version, so a number must be written as it would come back.
        JsonNode number = survey.holdsCodes(column) ? null : notation.plainNumber(cell);
        return number != null && number.asString().equals(cell.replace(',', '.')) ? number : Notation.truth(cell);
    }

    private JsonNode number(Line row, Role role, String wanted) {
        String cell = cell(row, role);
        JsonNode number = notation.number(cell);
        if (number == null) {
            boolean otherMark = Notation.POINT.accepts(cell) || Notation.COMMA.accepts(cell);
            throw wrong(
                    row, role, otherMark ? "written with a decimal " + notation.word() + ", like the rest" : wanted);
        }
        return number;
    }

    private String cell(Line row, Role role) {
        return row.cell(heading.column(role)).strip();
    }

    private InvalidInputException wrong(Line row, Role role, String wanted) {
        String cell = cell(row, role);
        String column = heading.has(role) ? "column " + Line.show(heading.name(heading.column(role))) : role.word();
        return row.wrong(column + " is " + (cell.isEmpty() ? "empty" : Line.show(cell)) + "; it must be " + wanted);
    }
}
