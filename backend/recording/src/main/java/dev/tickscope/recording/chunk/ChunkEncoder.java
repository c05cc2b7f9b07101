package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Turns logged rows into columns. */
final class ChunkEncoder {
    /** Rows that are expected to be alike. Checks also part by name: a floor probe is nothing like an aim trace. */
    private record Group(
            String peer, @Nullable String entity, @Nullable String name, boolean completion) {}

    private final RowBuffer rows;
    private final Map<Layout, Template> templates = new LinkedHashMap<>();
    private final Map<Group, Integer> groups = new LinkedHashMap<>();
    private final Map<String, Integer> textIndices = new HashMap<>();
    private final List<String> texts = new ArrayList<>();
    private final Field fields = new Field();
    private final List<Column> rowColumns = new ArrayList<>();
    private final List<Column> valueColumns = new ArrayList<>();
    private final Template[] templateOfRow;
    private final LongSummaryStatistics tickRange;

    ChunkEncoder(RowBuffer rows) {
        this.rows = rows;
        templateOfRow = new Template[rows.rows()];
        long[] ticks = new long[rows.rows()];
        long[] groupOfRow = new long[rows.rows()];
        for (int row = 0; row < rows.rows(); row++) {
            templateOfRow[row] = templateFor(rows.layout(row));
            groupOfRow[row] = groupFor(row, templateOfRow[row]);
            ticks[row] = rows.tick(row);
        }
        tickRange = Arrays.stream(ticks).summaryStatistics();
        Column groupColumn = new Column(groupOfRow);
        rowColumns.addAll(List.of(groupColumn, new Column(ticks)));
        fillColumns(Grouping.order(groupColumn, groups.size()));
    }

    ChunkHeader header() {
        return new ChunkHeader(rows.type, rows.rows(), tickRange.getMin(), tickRange.getMax());
    }

    boolean hasKey(String key) {
        return fields.children.containsKey(key);
    }

    List<Series> series() {
        return groups.keySet().stream()
                .map(group -> new Series(group.peer(), group.entity()))
                .distinct()
                .toList();
    }

    ChunkSummary summary() {
        for (Group group : groups.keySet()) {
            fields.child("peer").otherValues.add(StringNode.valueOf(group.peer()));
            if (group.entity() != null) {
                fields.child("entity").otherValues.add(StringNode.valueOf(group.entity()));
            }
        }
        return ChunkSummary.of(new Summariser(valueColumns, texts).describe(fields));
    }

    /** Packing uses up the columns, so this comes after {@link #summary}. */
    ByteBuffer body() {
        byte[] directory = RecordJson.MAPPER.writeValueAsBytes(directory());
        List<Column> columns = new ArrayList<>(rowColumns);
        columns.addAll(valueColumns);
        int capacity = Integer.BYTES
                + directory.length
                + columns.stream().mapToInt(Column::maxBytes).sum();
        ByteBuffer body = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
        body.putInt(directory.length).put(directory);
        columns.forEach(column -> column.write(body));
        return body;
    }

    private Template templateFor(Layout layout) {
        Template template = templates.get(layout);
        if (template == null) {
            template = new Template(templates.size(), layout, fields, valueColumns);
            templates.put(layout, template);
        }
        template.rows++;
        return template;
    }

    private int groupFor(int row, Template template) {
        boolean named = rows.type == RecordType.CHECK && template.nameCell != Template.NO_CELL;
        String name = named ? rows.text((int) rows.cell(rows.firstCell(row) + template.nameCell)) : null;
        String entity = rows.entity(row) == RowBuffer.NO_TEXT ? null : rows.text(rows.entity(row));
        Group group = new Group(rows.text(rows.peer(row)), entity, name, rows.isCompletion(row));
        Integer index = groups.get(group);
        if (index == null) {
            index = groups.size();
            groups.put(group, index);
        }
        return index;
    }

    private void fillColumns(int[] order) {
        for (Template template : templates.values()) {
            for (Template.Place place : template.places) {
                place.column().reserve(template.rows);
            }
        }
        valueColumns.forEach(Column::allocate);
        long[] layouts = new long[order.length];
        long[] delays = new long[order.length];
        for (int i = 0; i < order.length; i++) {
            Template template = templateOfRow[order[i]];
            layouts[i] = template.index;
            delays[i] = rows.knownAt(order[i]) - rows.tick(order[i]);
            addValues(template, rows.firstCell(order[i]));
        }
        rowColumns.addAll(List.of(new Column(layouts), new Column(delays)));
    }

    private void addValues(Template template, int firstCell) {
        for (Template.Place place : template.places) {
            Column column = place.column();
            int cell = firstCell + place.cell();
            column.add(column.kind.isText() ? indexOf(rows.text((int) rows.cell(cell)), column) : rows.cell(cell));
        }
    }

    private long indexOf(String text, Column column) {
        if (column.size() > 0) {
            long previous = column.get(column.size() - 1);
            if (texts.get((int) previous).equals(text)) {
                return previous;
            }
        }
        Integer index = textIndices.putIfAbsent(text, texts.size());
        if (index == null) {
            texts.add(text);
            return texts.size() - 1L;
        }
        return index;
    }

    private ObjectNode directory() {
        ObjectNode directory = RecordJson.MAPPER.createObjectNode();
        ArrayNode groupList = directory.putArray("groups");
        groups.keySet()
                .forEach(it ->
                        groupList.addArray().add(it.peer()).add(it.entity()).add(it.completion()));
        ArrayNode layoutList = directory.putArray("layouts");
        templates.values().forEach(template -> layoutList.add(template.json));
        texts.forEach(directory.putArray("texts")::add);
        return directory;
    }
}
