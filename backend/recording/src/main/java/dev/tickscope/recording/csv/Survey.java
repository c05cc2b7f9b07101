package dev.tickscope.recording.csv;

import dev.tickscope.recording.InvalidInputException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What only the whole of a file can tell: its decimal mark, and what each column holds. */
final class Survey {
    /** A number would lose the zeros of 007, and the plus of a telephone number. */
    private static final Pattern CODE = Pattern.compile("0\\d+|\\+\\d{7,}");

    private record Place(Line row, int column) {}

    private static final class Column {
        /** Those by which every cell is a number. */
        final Set<Notation> notations = EnumSet.allOf(Notation.class);

        boolean codes;
        /** The first cell that is another number by each notation, such as 1,234. */
        @Nullable
        Place ambiguous;
    }

    private final Heading heading;
    private final List<Column> columns;
    private final int sessionColumn;
    private @Nullable Notation ofPositions;
    private @Nullable Line session;
    private boolean empty = true;

    Survey(Heading heading) {
        this.heading = heading;
        columns = Stream.generate(Column::new).limit(heading.size()).toList();
        sessionColumn = heading.isOurs() ? heading.column(OwnColumns.SESSION) : -1;
    }

    void add(Line row) {
        empty = false;
        for (int column = 0; column < columns.size(); column++) {
            String cell = row.cell(column).strip();
            if (!cell.isEmpty() && column != heading.column(Role.ENTITY) && column != heading.column(Role.PEER)) {
                add(cell, new Place(row, column));
            }
        }
        if (session == null && !row.cell(sessionColumn).isEmpty()) {
            session = row;
        }
    }

    private void add(String cell, Place place) {
        Column column = columns.get(place.column());
        boolean point = Notation.POINT.accepts(cell);
        boolean comma = Notation.COMMA.accepts(cell);
        if (point && comma) {
            column.codes |= CODE.matcher(cell).matches();
            if (column.ambiguous == null && (cell.contains(".") || cell.contains(","))) {
                column.ambiguous = place;
            }
        } else if (point || comma) {
            column.notations.remove(point ? Notation.COMMA : Notation.POINT);
            if (ofPositions == null && heading.hasRole(place.column())) {
                ofPositions = point ? Notation.POINT : Notation.COMMA;
            }
        } else if (!Notation.standsForNoNumber(cell)) {
            column.notations.clear();
        }
    }

    boolean isEmpty() {
        return empty;
    }

    /** The row of a file of ours that carries the recording's header. */
    @Nullable
    Line session() {
        return session;
    }

    boolean holdsCodes(int column) {
        return columns.get(column).codes;
    }

    boolean holdsNumbers(int column, Notation notation) {
        return !holdsCodes(column) && columns.get(column).notations.contains(notation);
    }

    /** @throws InvalidInputException when a number could be read both ways, and nothing in the file decides */
    Notation notation() {
        if (heading.isOurs() && heading.separator == ',') {
            return Notation.POINT;
        }
        if (ofPositions != null) {
            return ofPositions;
        }
        boolean point = someColumnNeeds(Notation.POINT);
        if (point != someColumnNeeds(Notation.COMMA)) {
            return point ? Notation.POINT : Notation.COMMA;
        }
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            Place place = column.ambiguous;
            if (place != null && (!column.notations.isEmpty() || heading.hasRole(index))) {
                requireClear(place);
            }
        }
        return Notation.POINT;
    }

    private boolean someColumnNeeds(Notation notation) {
        return columns.stream().anyMatch(column -> column.notations.equals(Set.of(notation)));
    }

    /** Where semicolons do not hint at a decimal comma, a point is what it seems. */
    private void requireClear(Place place) {
        String cell = place.row().cell(place.column()).strip();
        if (heading.separator == ';' || cell.contains(",")) {
            throw place.row()
                    .wrong(Line.show(cell) + " in column " + Line.show(heading.name(place.column())) + " could be "
                            + Notation.POINT.number(cell) + " or " + Notation.COMMA.number(cell)
                            + ", and no other number shows which; set " + CsvOptions.spell("decimal")
                            + " to point or comma");
        }
    }
}
