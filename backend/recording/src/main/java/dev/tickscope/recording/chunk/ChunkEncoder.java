package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Turns logged rows into columns. */
final class ChunkEncoder {
    /** A column with this many tokens repays a compressed block, and so a table of codes, of its own. */
    private static final int BLOCK_TOKENS = 2500;

    private final RowBuffer rows;
    private final Map<Layout, Template> templates = new LinkedHashMap<>();
    private final Template[] templateOfRow;
    private final Field fields = new Field();
    private final RowGroups groups;
    private final Presences presences;
    private final List<Column> columns = new ArrayList<>();
    private final Map<String, Integer> texts = new LinkedHashMap<>();
    /** For each of the buffer's texts, one more than its index in the chunk, once it has one. */
    private final int[] textNumbers;

    ChunkEncoder(RowBuffer rows) {
        this.rows = rows;
        textNumbers = new int[rows.texts()];
        List<Kind> kinds = new ArrayList<>();
        templateOfRow = new Template[rows.rows()];
        Arrays.setAll(
                templateOfRow,
                row -> templates.computeIfAbsent(
                        rows.layout(row), layout -> new Template(templates.size(), layout, fields, kinds)));
        groups = new RowGroups(rows, templateOfRow, kinds.size());
        presences = new Presences(
                kinds.size(),
                templates.values().stream().map(template -> template.columns).toList(),
                Arrays.stream(groups.order).map(row -> templateOfRow[row].index).toArray(),
                groups.likeRows);
        kinds.forEach(kind -> columns.add(new Column(kind, Column.PLAIN, presences.size(columns.size()))));
        fillColumns();
        columns.stream().filter(column -> column.kind.isText()).forEach(this::renumberTexts);
    }

    ChunkHeader header() {
        var ticks = new LongSummaryStatistics();
        for (int row = 0; row < rows.rows(); row++) {
            ticks.accept(rows.tick(row));
        }
        return new ChunkHeader(rows.type, rows.rows(), ticks.getMin(), ticks.getMax());
    }

    boolean hasKey(String key) {
        return fields.children.containsKey(key);
    }

    List<Series> series() {
        return groups.series();
    }

    ChunkSummary summary() {
        for (Series series : series()) {
            fields.child("peer").otherValues.add(StringNode.valueOf(series.peer()));
            if (series.entity() != null) {
                fields.child("entity").otherValues.add(StringNode.valueOf(series.entity()));
            }
        }
        return ChunkSummary.of(new Summariser(columns, List.copyOf(texts.keySet())).describe(fields));
    }

    /** The whole chunk. */
    byte[] pack(ChunkHeader header) {
        var out = new TokenWriter();
        var packer = new ColumnPacker(out);
        List<Packing> packings = new ArrayList<>();
        Presence eachRow = Presence.ofRows(rows.rows());
        rowColumns().forEach(column -> packings.add(packer.pack(column, eachRow)));
        packings.addAll(new ValuePacker(rows, templateOfRow, groups, presences, columns).pack(packer));

        byte[] directory = RecordJson.MAPPER.writeValueAsBytes(directory(packings));
        ByteBuffer body = ByteBuffer.allocate(Integer.BYTES + directory.length + out.tokenCount() + out.bitBytes());
        body.order(ByteOrder.LITTLE_ENDIAN).putInt(directory.length).put(directory);
        List<Integer> blockEnds = blockEnds(body.position(), packings);
        out.copyTo(body);
        return header.pack(body.array(), blockEnds);
    }

    private static List<Integer> blockEnds(int firstToken, List<Packing> packings) {
        List<Integer> ends = new ArrayList<>();
        int end = firstToken;
        ends.add(end);
        for (Packing packing : packings) {
            end += packing.tokens();
            if (end - ends.get(ends.size() - 1) >= BLOCK_TOKENS) {
                ends.add(end);
            }
        }
        ends.add(end);
        return ends;
    }

    private List<Column> rowColumns() {
        Column ticks = Column.ofIntegers(rows.rows());
        Column layouts = Column.ofIntegers(rows.rows());
        Column delays = Column.ofIntegers(rows.rows());
        Column likes = Column.ofIntegers(rows.rows());
        for (int place = 0; place < rows.rows(); place++) {
            int row = groups.order[place];
            ticks.cells[row] = rows.tick(row);
            layouts.cells[place] = templateOfRow[row].index;
            delays.cells[place] = rows.knownAt(row) - rows.tick(row);
            likes.cells[place] = (long) place - groups.likeRows[place];
        }
        return List.of(groups.groupOfRow, ticks, layouts, delays, likes);
    }

    private void fillColumns() {
        long[][] cells = columns.stream().map(column -> column.cells).toArray(long[][]::new);
        int[] filled = new int[cells.length];
        for (int row : groups.order) {
            fillRow(row, cells, filled);
        }
    }

    private void fillRow(int row, long[][] cells, int[] filled) {
        int firstWord = rows.firstWord(row);
        Template.Places narrow = templateOfRow[row].narrow;
        for (int i = 0; i < narrow.words.length; i++) {
            cells[narrow.columns[i]][filled[narrow.columns[i]]++] = rows.word(firstWord + narrow.words[i]);
        }
        Template.Places wide = templateOfRow[row].wide;
        for (int i = 0; i < wide.words.length; i++) {
            cells[wide.columns[i]][filled[wide.columns[i]]++] = rows.wide(firstWord + wide.words[i]);
        }
    }

    private void renumberTexts(Column column) {
        for (int i = 0; i < column.size(); i++) {
            int logged = (int) column.cells[i];
            if (textNumbers[logged] == 0) {
                textNumbers[logged] = texts.computeIfAbsent(rows.text(logged), text -> texts.size()) + 1;
            }
            column.cells[i] = textNumbers[logged] - 1L;
        }
    }

    private ObjectNode directory(List<Packing> packings) {
        ObjectNode directory = RecordJson.MAPPER.createObjectNode();
        ArrayNode groupList = directory.putArray("groups");
        groups.groups.forEach(
                it -> groupList.addArray().add(it.peer()).add(it.entity()).add(it.completion()));
        ArrayNode layoutList = directory.putArray("layouts");
        templates.values().forEach(template -> layoutList.add(template.json));
        texts.keySet().forEach(directory.putArray("texts")::add);
        Packing.write(packings, directory.putObject("columns"));
        return directory;
    }
}
