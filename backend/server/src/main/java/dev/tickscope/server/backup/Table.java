package dev.tickscope.server.backup;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns one table's rows into JSON that is the same for both databases, and back. */
final class Table {
    private final JdbcClient jdbc;
    private final String name;
    /** Their SQL types. Only these names ever reach a statement. */
    private final Map<String, Integer> columns = new LinkedHashMap<>();

    /** @param local the columns that mean nothing in another store, and so are not copied */
    Table(JdbcClient jdbc, String name, String... local) {
        this.jdbc = jdbc;
        this.name = name;
        jdbc.sql("select * from " + name + " where false").query((ResultSet none) -> {
            ResultSetMetaData about = none.getMetaData();
            for (int i = 1; i <= about.getColumnCount(); i++) {
                columns.put(about.getColumnName(i).toLowerCase(Locale.ROOT), about.getColumnType(i));
            }
            return columns;
        });
        List.of(local).forEach(columns::remove);
    }

    List<ObjectNode> select(String condition, Object... values) {
        return jdbc.sql("select * from " + name + " where " + condition)
                .params(values)
                .query((row, n) -> toJson(row))
                .list();
    }

    private ObjectNode toJson(ResultSet row) throws SQLException {
        ObjectNode json = Layout.JSON.createObjectNode();
        for (Map.Entry<String, Integer> column : columns.entrySet()) {
            Object value = switch (column.getValue()) {
                case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE ->
                    row.getObject(column.getKey(), OffsetDateTime.class);
                default -> row.getObject(column.getKey());
            };
            json.set(column.getKey(), Layout.JSON.valueToTree(value));
        }
        return json;
    }

    /** A column that the row lacks, being from an older version, gets its default. */
    void insert(ObjectNode row) {
        List<String> given = columns.keySet().stream().filter(row::has).toList();
        List<@Nullable Object> values = new ArrayList<>();
        given.forEach(column -> values.add(fromJson(row.path(column), Objects.requireNonNull(columns.get(column)))));
        jdbc.sql("insert into " + name + " (" + String.join(", ", given) + ") values ("
                        + String.join(", ", Collections.nCopies(given.size(), "?")) + ")")
                .params(values)
                .update();
    }

    private static @Nullable Object fromJson(JsonNode value, int type) {
        if (value.isNull()) {
            return null;
        }
        return switch (type) {
            case Types.BIGINT, Types.INTEGER, Types.SMALLINT -> value.longValue();
            case Types.BOOLEAN, Types.BIT -> value.booleanValue();
            case Types.BINARY, Types.VARBINARY -> value.binaryValue();
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> Layout.JSON.treeToValue(value, OffsetDateTime.class);
            default -> value.stringValue();
        };
    }
}
