package dev.tickscope.recording.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.tickscope.recording.InvalidInputException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The row that names the columns, and which column has which role. */
final class Heading {
    private static final int ABSENT = -1;
    private static final int MAX_TITLE_LINES = 100;
    private static final int MAX_NAMES_SHOWN = 40;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    final Line line;
    final char separator;
    private final List<String> names = new ArrayList<>();
    private final Map<Role, Integer> columns = new EnumMap<>(Role.class);

    /** A row may leave out the cells after these. */
    final int neededCells;

    private Heading(Line line, char separator, CsvOptions options) {
        this.line = line;
        this.separator = separator;
        for (String cell : line.cells()) {
            // NumPy and gnuplot write the heading as a comment.
            names.add(names.isEmpty() ? cell.replaceFirst("^#+ *(?=\\w)", "").strip() : cell.strip());
        }
        for (Role role : Role.values()) {
            role.names(options).stream()
                    .mapToInt(name -> indexOf(name, role))
                    .filter(column -> column != ABSENT)
                    .findFirst()
                    .ifPresent(column -> columns.put(role, column));
        }
        neededCells = columns.values().stream().reduce(ABSENT, Math::max) + 1;
    }

    /**
     * Looks among a file's first lines, with each separator, for the one that names the roles, or most of them.
     *
     * @throws InvalidInputException when even that lacks a role, or has a name twice
     */
    static Heading find(String start, CsvOptions options) {
        List<String> lines = start.lines().limit(MAX_TITLE_LINES + 1).toList();
        List<Heading> candidates = new ArrayList<>();
        boolean found = false;
        for (int index = 0; index < lines.size() && !found; index++) {
            for (char separator : SEPARATORS) {
                var candidate = new Heading(split(lines.get(index), index + 1, separator), separator, options);
                candidates.add(candidate);
                found |= candidate.missing(options).findAny().isEmpty();
            }
        }
        Heading best = candidates.stream()
                .filter(each -> each.line.filled() > 0)
                .max(Comparator.comparingLong(Heading::rolesFound).thenComparingLong(each -> each.line.filled()))
                .orElseThrow(() -> new InvalidInputException("the file is empty"));
        best.requireRoles(options);
        best.requireDistinctNames();
        return best;
    }

    private static Line split(String text, int number, char separator) {
        try {
            List<String> cells = new LineBuilder()
                    .read(new StringReader(text), separator).stream()
                            .findFirst()
                            .map(Line::cells)
                            .orElse(List.of());
            return new Line(number, cells, new BitSet(), text.length());
        } catch (CsvParseException titleOrOtherSeparator) {
            // It has too many columns, if it is a heading at all.
            if (text.chars().filter(each -> each == separator).count() >= LineBuilder.MAX_COLUMNS) {
                throw new InvalidInputException("line " + number + ": the row has more than the limit of "
                        + LineBuilder.MAX_COLUMNS + " columns");
            }
            return new Line(number, List.of(), new BitSet(), 0);
        }
    }

    int size() {
        return names.size();
    }

    /** A column without a name is called by its place. */
    String name(int column) {
        return names.get(column).isEmpty() ? "column " + (column + 1) : names.get(column);
    }

    boolean has(Role role) {
        return column(role) != ABSENT;
    }

    int column(Role role) {
        return columns.getOrDefault(role, ABSENT);
    }

    boolean hasRole(int column) {
        return columns.containsValue(column);
    }

    /** Negative when there is none of exactly this name. */
    int column(String name) {
        return names.indexOf(name);
    }

    /** Whether Tickscope wrote the file. */
    boolean isOurs() {
        return names.contains(OwnColumns.TYPE);
    }

    private int indexOf(String name, Role role) {
        int exact = names.indexOf(name);
        int found = exact != ABSENT
                ? exact
                : IntStream.range(0, names.size())
                        .filter(column -> names.get(column).equalsIgnoreCase(name))
                        .findFirst()
                        .orElse(ABSENT);
        // A column of times may well be the ticks too.
        return role == Role.TIME || !hasRole(found) ? found : ABSENT;
    }

    private long rolesFound() {
        return Stream.of(Role.values()).filter(this::has).count();
    }

    private Stream<Role> missing(CsvOptions options) {
        return Stream.of(Role.values()).filter(role -> role.required(options) && !has(role));
    }

    private void requireRoles(CsvOptions options) {
        List<String> missing = missing(options)
                .map(role -> "there is no " + role.word() + " column ("
                        + role.names(options).stream().map(Line::show).collect(Collectors.joining(" or ")) + "): "
                        + role.fix())
                .toList();
        if (!missing.isEmpty()) {
            throw line.wrong(String.join("; ", missing) + ". " + listed());
        }
    }

    private void requireDistinctNames() {
        Set<String> seen = new HashSet<>();
        for (int column = 0; column < size(); column++) {
            if (!seen.add(name(column))) {
                throw line.wrong("two columns are named " + Line.show(name(column)) + "; rename one. " + listed());
            }
        }
    }

    String listed() {
        return "The columns are "
                + names.stream().limit(MAX_NAMES_SHOWN).map(Line::show).collect(Collectors.joining(", "))
                + (size() > MAX_NAMES_SHOWN ? " and " + (size() - MAX_NAMES_SHOWN) + " more" : "");
    }
}
