package dev.tickscope.recording.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Packs a chunk's value columns, each with the help of a twin where another column often holds the same numbers. */
final class ValuePacker {
    private static final int SAMPLES = 12;
    private static final int MIN_VOTES = 2;
    /** Wider rows are not searched for twins, or the time would grow with the square of their width. */
    private static final int MAX_ROW_CELLS = 256;

    private final RowBuffer rows;
    private final Template[] templates;
    private final RowGroups groups;
    private final Presences presences;
    private final List<Column> columns;
    private final int[] twins;
    private final boolean[] isTwin;

    ValuePacker(RowBuffer rows, Template[] templates, RowGroups groups, Presences presences, List<Column> columns) {
        this.rows = rows;
        this.templates = templates;
        this.groups = groups;
        this.presences = presences;
        this.columns = columns.stream().map(Column::asDecimals).toList();
        twins = new int[columns.size()];
        Arrays.fill(twins, Packing.NO_TWIN);
        isTwin = new boolean[columns.size()];
    }

    List<Packing> pack(ColumnPacker packer) {
        List<Packing> packings = new ArrayList<>();
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            Presence presence = presences.of(index);
            var from = new Predictor(column, presence, null);
            packer.cut(from);
            int twin = isTwin[index] || packer.guesses() < SAMPLES ? Packing.NO_TWIN : elect(index, packer);
            if (twin != Packing.NO_TWIN) {
                twins[index] = twin;
                isTwin[twin] = true;
                from = new Predictor(column, presence, presence.counterparts(columns.get(twin), presences.of(twin)));
                packer.cut(from);
            }
            packings.add(packer.write(column, from, twin));
        }
        return packings;
    }

    /** Some of the cells that had to be guessed vote for the columns that have their value. */
    private int elect(int index, ColumnPacker packer) {
        Map<Integer, Integer> votes = new HashMap<>();
        for (int nth = 0; nth < SAMPLES && !columns.get(index).kind.isText(); nth++) {
            int cell = packer.guessedCell(nth, SAMPLES);
            int place = presences.of(index).row(cell);
            vote(index, cell, place, votes);
            if (groups.likeRows[place] != place) {
                vote(index, cell, groups.likeRows[place], votes);
            }
        }
        return votes.entrySet().stream()
                .filter(each -> each.getValue() >= MIN_VOTES)
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(each -> -each.getKey()))
                .map(Map.Entry::getKey)
                .orElse(Packing.NO_TWIN);
    }

    private void vote(int index, int cell, int place, Map<Integer, Integer> votes) {
        Column column = columns.get(index);
        long bits = column.get(cell);
        Template template = templates[groups.order[place]];
        Template.Places places = column.kind.isWide() ? template.wide : template.narrow;
        int firstWord = rows.firstWord(groups.order[place]);
        for (int i = 0; i < places.words.length && places.words.length <= MAX_ROW_CELLS; i++) {
            int other = places.columns[i];
            int word = firstWord + places.words[i];
            if ((column.kind.isWide() ? rows.wide(word) : rows.word(word)) == bits
                    && other != index
                    && twins[other] == Packing.NO_TWIN
                    && columns.get(other).kind == column.kind
                    && columns.get(other).decimals == column.decimals) {
                votes.merge(other, 1, Integer::sum);
            }
        }
    }
}
